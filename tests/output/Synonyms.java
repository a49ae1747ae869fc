import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.util.CharsRef;

/** Prints each pair of synonyms that Lucene's parser finds in a file. */
class Synonyms {
    public static void main(String[] arguments) throws Exception {
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        new SolrSynonymParser(true, true, new WhitespaceAnalyzer()) {
            @Override
            public void add(CharsRef word, CharsRef synonym, boolean keepsOriginal) {
                out.println(word + "\t" + synonym);
            }
        }.parse(Files.newBufferedReader(Path.of(arguments[0])));
    }
}
