import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.AnalyzerWrapper;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.cn.smart.SmartChineseAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.QueryBuilder;

/** Given files of synonyms, documents and queries, prints each analyzer, query and document found. */
class Search {
    public static void main(String[] arguments) throws Exception {
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        for (var named : Map.of("smartcn", new SmartChineseAnalyzer(), "cjk", new CJKAnalyzer()).entrySet()) {
            Analyzer analyzer = named.getValue();
            var parser = new SolrSynonymParser(true, true, analyzer);
            parser.parse(Files.newBufferedReader(Path.of(arguments[0])));
            var queries = new QueryBuilder(withSynonyms(analyzer, parser.build()));
            queries.setAutoGenerateMultiTermSynonymsPhraseQuery(true);

            var index = new ByteBuffersDirectory();
            try (var writer = new IndexWriter(index, new IndexWriterConfig(analyzer))) {
                for (String text : Files.readAllLines(Path.of(arguments[1]))) {
                    writer.addDocument(List.of(new TextField("text", text, Field.Store.YES)));
                }
            }
            var searcher = new IndexSearcher(DirectoryReader.open(index));
            for (String query : Files.readAllLines(Path.of(arguments[2]))) {
                for (ScoreDoc hit : searcher.search(queries.createBooleanQuery("text", query), 99).scoreDocs) {
                    out.println(named.getKey() + "\t" + query + "\t" + searcher.doc(hit.doc).get("text"));
                }
            }
        }
    }

    static Analyzer withSynonyms(Analyzer analyzer, SynonymMap synonyms) {
        return new AnalyzerWrapper(Analyzer.PER_FIELD_REUSE_STRATEGY) {
            @Override
            protected Analyzer getWrappedAnalyzer(String field) {
                return analyzer;
            }

            @Override
            protected TokenStreamComponents wrapComponents(String field, TokenStreamComponents parts) {
                var tokens = new SynonymGraphFilter(parts.getTokenStream(), synonyms, false);
                return new TokenStreamComponents(parts.getSource(), tokens);
            }
        };
    }
}
