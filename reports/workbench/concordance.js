// A word's uses in the text: #view=concordance&word=…&region=…&frame=…&sort=…&page=…
{
  const { el, t, zh } = pylex;
  const CONTEXT = 40; // characters on either side; the whole sentence opens under the line

  const counted = (label, count) => `${label} (${count.toLocaleString("en")})`;

  function totals(rows, key) {
    const sums = new Map();
    for (const row of rows) if (row[key]) sums.set(row[key], (sums.get(row[key]) ?? 0) + row.lines);
    return [...sums].sort((one, other) => other[1] - one[1]);
  }

  function line(row) {
    const file = row.source.split(/[\\/]/).pop();
    const citation = [row.region, row.corpus, `${file}:${row.line}`, row.record].filter(Boolean).join(", ");
    const sentence = zh([row.before, el("mark", {}, row.keyword), row.after], row.region);
    const copy = (event) => navigator.clipboard.writeText(`${sentence.textContent} (${citation})`)
      .then(() => (event.target.textContent = t("lines.copied")));
    return el("details", { class: "kwic" },
      el("summary", {},
        el("small", {}, row.region),
        el("span", { class: "before" }, zh([...row.before].slice(-CONTEXT).join(""), row.region)),
        el("mark", {}, zh(row.keyword, row.region)),
        el("span", { class: "after" }, zh([...row.after].slice(0, CONTEXT).join(""), row.region)),
        el("small", { class: "place" }, el("span", {}, file), `:${row.line}`)),
      el("p", {}, sentence),
      el("p", { class: "note" }, el("cite", { title: row.source }, citation), " ",
        row.frame && pylex.parts.frameLabel(row.frame), " ",
        navigator.clipboard && el("button", { type: "button", onclick: copy }, t("lines.copy"))));
  }

  // What the concordance and the comparison share.
  pylex.lines = {
    list: (rows) => el("div", { class: "kwics" }, rows.map(line)),
    address: (word, region, frame) => pylex.address({ view: "concordance", word, region: region ?? "", frame }),
    input: (label, name, value, required) =>
      el("label", {}, t(label), el("input", { name, value, required, lang: "zh", autocomplete: "off" })),
    // A value that only the address has is offered too, so that the control never hides a filter.
    select(label, name, value, options) {
      const all = options.some(([key]) => key === (value ?? "")) ? options : [...options, [value, value]];
      return el("label", {}, t(label), el("select", { name, onchange: (event) => event.target.form.requestSubmit() },
        all.map(([key, text]) => el("option", { value: key, selected: key === (value ?? "") }, text))));
    },
    // The form is drawn anew with its view, so the control in use gets the focus back.
    form(toParams, ...controls) {
      const onsubmit = async (event) => {
        event.preventDefault();
        const focused = document.activeElement.name;
        event.target.setAttribute("aria-busy", "true");
        await pylex.go(toParams(Object.fromEntries(new FormData(event.target))));
        document.querySelector("#view form.asking")?.elements[focused]?.focus({ preventScroll: true });
      };
      return el("form", { class: "asking", onsubmit }, controls, el("button", { name: "show" }, t("lines.show")));
    },
    // A refusal is shown under the form, which the reader needs to put it right.
    ask: (path, params) => pylex.api.get(path, params).catch((error) => ({ refusal: error.message })),
    refusal: (message) => el("p", { class: "warning", role: "alert" }, message),
  };
  const { ask, form, input, list, refusal, select } = pylex.lines;

  function controls(params, { counts = [], everywhere = [] }) {
    const options = (rows, key) => [["", t("lines.all")], ...totals(rows, key).map(([name, count]) => [name, counted(name, count)])];
    const frames = options(counts, "frame");
    const toParams = (fields) => ({ view: "concordance", ...fields, frame: fields.word === params.word && fields.frame });
    return form(toParams,
      input("lines.word", "word", params.word, true),
      select("lines.region", "region", params.region, options(everywhere, "region")),
      (frames.length > 1 || params.frame) && select("lines.frame", "frame", params.frame, frames),
      select("lines.sort", "sort", params.sort, [["", t("lines.spread")], ["left", t("lines.left")], ["right", t("lines.right")]]));
  }

  function pager(params, { page, pages }) {
    const link = (to, label, rel) => to >= 1 && to <= pages && to !== page &&
      el("a", { href: pylex.address({ ...params, page: to }), rel }, t(label));
    return pages > 1 && el("nav", { class: "pages", "aria-label": t("lines.page", { page, pages }) },
      link(1, "lines.first"), link(page - 1, "lines.previous", "prev"), el("span", {}, t("lines.page", { page, pages })),
      link(page + 1, "lines.next", "next"), link(pages, "lines.last"));
  }

  function results(params, found) {
    if (found.refusal) return refusal(found.refusal);
    if (!found.total) {
      return found.everywhere.length
        ? el("p", {}, t("lines.filtered"), " ", el("a", { href: pylex.lines.address(params.word) }, t("lines.unfilter")))
        : el("p", {}, t("lines.none", { word: params.word }));
    }
    const range = { from: found.offset + 1, to: found.offset + found.lines.length, total: found.total };
    return [
      el("p", { class: "note", role: "status" }, t("lines.range", range), " ", t("lines.open")),
      list(found.lines),
      pager(params, found),
      found.counts.some((row) => row.frame) && pylex.parts.frameKey(),
    ];
  }

  pylex.route("concordance", {
    menu: "lines.title",
    title: (params) => [params.word, t("lines.title")].filter(Boolean).join(" · "),
    async view(params) {
      const { word, region, frame, sort, page } = params;
      const found = word?.trim() && (await ask("concordance", { word, region, frame, sort, page }));
      return [
        el("h1", {}, t("lines.title"), found && [" ", el("a", { href: pylex.address({ word }) }, zh(word, region))]),
        controls(params, found || {}),
        found ? results(params, found) : el("p", {}, t("lines.about")),
      ];
    },
  });

  pylex.onWord(({ word, spelling }) => el("p", { class: "onward" },
    el("a", { href: pylex.address({ view: "concordance", word: spelling || word }) }, t("lines.fromWord")),
    el("a", { href: pylex.address({ view: "compare", a: spelling || word }) }, t("compare.fromWord"))));

  pylex.strings({
    "lines.title": ["Concordance", "语境索引", "語境索引"],
    "lines.about": [
      "Type a word or a phrase, in either script, to see its uses in your corpora.",
      "输入词语或短语（简繁均可），查看它在语料中的用例。",
      "輸入詞語或片語（簡繁皆可），查看它在語料中的用例。",
    ],
    "lines.fromWord": ["All its uses in the text", "查看全部用例", "查看全部用例"],
    "lines.word": ["Word", "词语", "詞語"],
    "lines.region": ["Region", "地区", "地區"],
    "lines.frame": ["Verb frame", "动词句式", "動詞句式"],
    "lines.all": ["all", "全部", "全部"],
    "lines.sort": ["Sort", "排序", "排序"],
    "lines.spread": ["unsorted", "不排序", "不排序"],
    "lines.left": ["by left context", "按左侧语境", "依左側語境"],
    "lines.right": ["by right context", "按右侧语境", "依右側語境"],
    "lines.show": ["Show", "显示", "顯示"],
    "lines.range": ["Lines {from}–{to} of {total}.", "第 {from}–{to} 行，共 {total} 行。", "第 {from}–{to} 行，共 {total} 行。"],
    "lines.open": ["Open a line for its sentence and citation.", "点开一行可查看全句和出处。", "點開一行可查看全句和出處。"],
    "lines.copy": ["Copy with citation", "连出处复制", "連出處複製"],
    "lines.copied": ["Copied", "已复制", "已複製"],
    "lines.page": ["Page {page} of {pages}", "第 {page} 页，共 {pages} 页", "第 {page} 頁，共 {pages} 頁"],
    "lines.first": ["First", "首页", "第一頁"],
    "lines.previous": ["Previous", "上一页", "上一頁"],
    "lines.next": ["Next", "下一页", "下一頁"],
    "lines.last": ["Last", "末页", "最後一頁"],
    "lines.none": [
      "Your corpora do not have {word}. pylex add brings in more text.",
      "语料中没有“{word}”。可用 pylex add 添加文本。",
      "語料中沒有「{word}」。可用 pylex add 加入文本。",
    ],
    "lines.filtered": ["The chosen region or frame leaves no line.", "所选地区或句式下没有用例。", "所選地區或句式下沒有用例。"],
    "lines.unfilter": ["Show all its uses", "显示全部用例", "顯示全部用例"],
  });
}
