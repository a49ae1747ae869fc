// Every export, with its options: #view=downloads&file=…&regions=…&statuses=…&least=…&script=…&concepts=1
{
  const { el, t } = pylex;
  const listed = (text) => (text ? text.split(",") : []);

  const choice = (type, name, value, checked, ...label) => el("label", {}, el("input", { type, name, value, checked }), el("span", {}, label));
  const group = (legend, ...content) => el("fieldset", {}, el("legend", {}, t(legend)), content);

  function toParams(form) {
    const fields = new FormData(form);
    const all = (name) => fields.getAll(name).join(",");
    return { view: "downloads", ...Object.fromEntries(fields), regions: all("regions"), statuses: all("statuses") };
  }

  async function save(params) {
    const query = new URLSearchParams([
      ...listed(params.regions).map((region) => ["region", region]),
      ...listed(params.statuses).map((status) => ["status", status]),
      ["min_confidence", params.least],
      ["script", params.script],
      ["concepts_only", params.concepts ?? ""],
    ]);
    const response = await pylex.api.patiently(`/api/downloads/${params.file}?${query}`);
    const href = URL.createObjectURL(await response.blob());
    el("a", { href, download: params.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000); // the browser may still be reading it
  }

  function fields(params, { files, regions, statuses }) {
    const chosen = files.find((file) => file.name === params.file) ?? files[0];
    const boxes = (name, values, label) => values.map((value) => choice("checkbox", name, value, listed(params[name]).includes(value), label(value)));
    const script = params.script === "traditional" ? "traditional" : "simplified";
    return [
      group("downloads.file", el("div", { class: "kinds" }, files.map((file) => choice("radio", "file", file.name, file === chosen,
        el("code", {}, file.name), " ", el("small", {}, t(`downloads.${file.name}`)))))),
      regions.length > 0 && group("downloads.regions", boxes("regions", regions, (region) => region)),
      group("downloads.statuses", boxes("statuses", statuses, (status) => t(`downloads.${status}`))),
      group("downloads.script", ["simplified", "traditional"].map((name) => choice("radio", "script", name, name === script, t(`downloads.${name}`)))),
      el("label", {}, t("downloads.least"), el("input", { type: "number", name: "least", min: 0, max: 1, step: "any", value: params.least, placeholder: 0 })),
      choice("checkbox", "concepts", "1", params.concepts === "1", t("downloads.concepts")),
    ];
  }

  async function view(params) {
    const choices = await pylex.api.get("downloads");
    const terms = el("p", { id: "terms", class: "finding" });
    const button = el("button", {}, t("downloads.get"));
    const progress = el("p", { role: "status" });

    function showTerms() {
      const { file, concepts } = form.elements;
      concepts.disabled = !choices.files.find(({ name }) => name === file.value).has_concepts;
      terms.textContent = t(concepts.disabled ? "downloads.private" : concepts.checked ? "downloads.public" : "downloads.tick");
    }

    // The address follows the form, which is not drawn again: a download may be under way.
    function onchange() {
      showTerms();
      history.replaceState(history.state, "", pylex.address(toParams(form)));
    }

    async function onsubmit(event) {
      event.preventDefault();
      const wanted = toParams(form);
      button.disabled = true;
      progress.replaceChildren(t("downloads.writing", wanted));
      try {
        await save(wanted);
        progress.replaceChildren(t("downloads.done", wanted));
      } catch (error) {
        progress.replaceChildren(el("span", { class: "warning" }, error.message));
      }
      button.disabled = false;
    }

    const form = el("form", { id: "downloads", onchange, onsubmit }, fields(params, choices), terms, button, progress);
    showTerms();
    const licences = choices.dictionaries.map((row) => [el("dt", {}, row.name), el("dd", {}, row.licence)]);
    return [el("h1", {}, t("downloads.title")), form, licences.length > 0 && [el("h2", {}, t("downloads.licences")), el("dl", {}, licences)]];
  }

  pylex.route("downloads", { menu: "downloads.title", title: () => t("downloads.title"), view });

  pylex.strings({
    "downloads.title": ["Downloads", "下载", "下載"],
    "downloads.file": ["File", "文件", "檔案"],
    "downloads.synonyms.txt": ["Synonyms for Solr and Elasticsearch", "Solr 和 Elasticsearch 的同义词表", "Solr 和 Elasticsearch 的同義詞表"],
    "downloads.thesaurus.ttl": ["SKOS as Turtle, for linked data", "SKOS（Turtle），用于关联数据", "SKOS（Turtle），用於鏈結資料"],
    "downloads.thesaurus.rdf": ["SKOS as RDF/XML", "SKOS（RDF/XML）", "SKOS（RDF/XML）"],
    "downloads.thesaurus.tbx": ["TBX, for translators' termbases", "TBX，用于翻译术语库", "TBX，用於翻譯術語庫"],
    "downloads.wordnet.xml": ["WN-LMF, for wordnet tools", "WN-LMF，用于词网工具", "WN-LMF，用於詞網工具"],
    "downloads.cilin.txt": ["Lines in Cilin's own format", "《同义词词林》格式", "《同義詞詞林》格式"],
    "downloads.thesaurus.tsv": ["A row for each entry, for spreadsheets", "每个词条一行，用于电子表格", "每個詞條一列，用於試算表"],
    "downloads.thesaurus.parquet": ["The same table, for data frames", "同一张表，用于数据分析", "同一張表，用於資料分析"],
    "downloads.jieba.txt": ["A user dictionary for jieba", "jieba 用户词典", "jieba 使用者詞典"],
    "downloads.regions": ["Added words of these regions (none ticked: all)", "收录哪些地区的新增词（不选即全部）", "收錄哪些地區的新增詞（不選即全部）"],
    "downloads.statuses": ["Entries (none ticked: all)", "词条（不选即全部）", "詞條（不選即全部）"],
    "downloads.original": ["the thesaurus's own", "词林原有", "詞林原有"],
    "downloads.listed": ["listed in a dictionary", "词典收录", "詞典收錄"],
    "downloads.proposed": ["proposed by the model", "模型建议", "模型建議"],
    "downloads.accepted": ["accepted by a person", "人工确认", "人工確認"],
    "downloads.script": ["Script", "字形", "字形"],
    "downloads.simplified": ["Simplified", "简体", "簡體"],
    "downloads.traditional": ["Traditional", "繁体", "繁體"],
    "downloads.least": ["Least probability of a proposed word, 0 to 1", "建议词的最低概率（0 至 1）", "建議詞的最低機率（0 至 1）"],
    "downloads.concepts": ["Concepts only: nothing of Cilin's", "仅概念：不含《词林》的内容", "僅概念：不含《詞林》的內容"],
    "downloads.private": [
      "For your own use: this file draws on Cilin, which states no licence that lets you pass it on. To publish, choose Solr, SKOS, TBX or WN-LMF with “Concepts only”.",
      "仅供自用：此文件用到《词林》的内容，而《词林》未声明允许再分发的许可。如需发布，请选 Solr、SKOS、TBX 或 WN-LMF 并勾选“仅概念”。",
      "僅供自用：此檔案用到《詞林》的內容，而《詞林》未聲明允許再散布的授權。如需發布，請選 Solr、SKOS、TBX 或 WN-LMF 並勾選「僅概念」。",
    ],
    "downloads.tick": [
      "For your own use: this file draws on Cilin, which states no licence that lets you pass it on. To publish, tick “Concepts only”.",
      "仅供自用：此文件用到《词林》的内容，而《词林》未声明允许再分发的许可。如需发布，请勾选“仅概念”。",
      "僅供自用：此檔案用到《詞林》的內容，而《詞林》未聲明允許再散布的授權。如需發布，請勾選「僅概念」。",
    ],
    "downloads.public": [
      "May be published under the licences of the dictionaries that its header credits. CC-CEDICT's, CC BY-SA 4.0, then binds the whole file. Judges' names may appear as sources.",
      "可按文件头所列词典的许可发布。若列有 CC-CEDICT，整个文件须遵守 CC BY-SA 4.0。审定者的名字可能作为来源出现。",
      "可依檔頭所列詞典的授權發布。若列有 CC-CEDICT，整個檔案須遵守 CC BY-SA 4.0。審定者的名字可能作為來源出現。",
    ],
    "downloads.licences": ["The dictionaries' licences", "各词典的许可", "各詞典的授權"],
    "downloads.get": ["Download", "下载", "下載"],
    "downloads.writing": ["Writing {file}…", "正在生成 {file}…", "正在產生 {file}…"],
    "downloads.done": ["{file} is ready.", "{file} 已生成。", "{file} 已產生。"],
  });
}
