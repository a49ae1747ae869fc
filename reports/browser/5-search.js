// The lists of words: the added ones, and those that a search finds.
{
  const { el, t, data, wordLink, categoryLink } = pylex;
  const { note, spread, chip, passes, inRegion, filterNotice, longTable } = pylex.parts;

  function wordsTable(words, params, asked) {
    return longTable([t("word"), t("meaning"), t("filedUnder")], words, (word) => {
      const entries = data.entries.get(word) || [];
      const added = entries.filter((entry) => entry.status && passes(entry, params));
      const heads = [...new Set(entries.map((entry) => entry.code.slice(0, 4)))];
      const link = added.length && entries.every((entry) => entry.status) ? chip(added) : wordLink(word);
      if (asked && word === pylex.identity(asked)) link.href = pylex.address({ word: asked });
      const gloss = data.conceptsOf.get(word)?.map((concept) => concept.gloss).filter(Boolean).join("; ") || (asked && pylex.readingsOf(word)[0]?.gloss);
      return [link, el("small", { lang: "en" }, gloss?.replace(/^(.{70}).+/, "$1…")), heads.length ? spread(heads.map(categoryLink)) : el("small", {}, t("notFiled"))];
    });
  }

  function isWanted(word, params) {
    if ((data.entries.get(word) || []).some((entry) => passes(entry, params))) return true;
    if (params.added) return false;
    const members = (data.conceptsOf.get(word) || []).flatMap((concept) => concept.words).filter((member) => member.word === word);
    return !params.region || [...members, ...pylex.countsOf(word)].some(({ region }) => inRegion(region, params));
  }

  pylex.route("home", {
    menu: "addedWords",
    title: () => t("addedWords"),
    view(params) {
      if (location.protocol === "file:") setTimeout(pylex.loaded, 300, "details"); // while the reader looks at this page
      const added = [...data.entries].filter(([, entries]) => entries.every((entry) => entry.status));
      const kept = added.filter(([, entries]) => entries.some((entry) => passes(entry, params)));
      return [
        el("h1", {}, t("addedCount", { count: kept.length })),
        note(t("addedNote")),
        filterNotice(added.length - kept.length),
        wordsTable(kept.map(([word]) => word), params),
      ];
    },
  });

  pylex.route("search", {
    title: ({ q }) => t("searchFor", { q }),
    async view(params) {
      await pylex.loaded("details");
      const text = (params.q || "").trim();
      const found = text ? pylex.findWords(text) : [];
      const kept = found.filter((word) => isWanted(word, params));
      const code = pylex.codeOf(text);
      return [
        el("h1", {}, t("searchFor", { q: text })),
        code && el("p", { class: "found" }, categoryLink(code)),
        filterNotice(found.length - kept.length),
        kept.length > 0 && [note(t("found", { count: kept.length })), el("div", { class: "found" }, wordsTable(kept, params, text))],
        !found.length && !code && el("p", {}, t(pylex.isMissing("details") ? "noMatchYet" : "noMatch")),
      ];
    },
  });

  pylex.strings({
    addedWords: ["Added words", "新增词", "新增詞"],
    addedCount: ["{count} added words", "新增词 {count} 个", "新增詞 {count} 個"],
    addedNote: [
      "Words that the base thesaurus lacks, the most frequent first. A person accepted it, a dictionary listed it (core is model-labelled), or the model proposed it, with a probability.",
      "原词林未收的词，按频次排列。“已采纳”出自人工判断，“词典收录”出自词典（core 词典由模型标注），“模型建议”附有概率。",
      "原詞林未收的詞，按頻次排列。「已採納」出自人工判斷，「詞典收錄」出自詞典（core 詞典由模型標註），「模型建議」附有機率。",
    ],
    filedUnder: ["Filed under", "所属类别", "所屬類別"],
    notFiled: ["Not in the thesaurus.", "词林未收。", "詞林未收。"],
    searchFor: ["Search: {q}", "搜索：{q}", "搜尋：{q}"],
    found: ["{count} found. Enter opens the first.", "找到 {count} 个，按回车键打开第一个。", "找到 {count} 個，按 Enter 鍵開啟第一個。"],
    noMatch: ["No word matches.", "没有匹配的词。", "沒有相符的詞。"],
    noMatchYet: ["Nothing matches in the part of the data that could be read.", "已读取的部分数据中没有匹配项。", "已讀取的部分資料中沒有相符項目。"],
  });
}
