// The top of a word's page: who says what and how often, false friends, and definitions.
{
  const { el, zh, t, data, wordLink } = pylex;
  const { badge, note, table, facts, statusLabel } = pylex.parts;
  const VOWELS = /[ae]|o(?=u)|[iouü](?![aeiouü])/i; // the one that takes the tone mark

  const withTones = (pinyin) => pinyin.replaceAll("u:", "ü").replace(/([a-zü]+)([1-5])/gi, (_, syllable, tone) =>
    syllable.replace(VOWELS, (vowel) => vowel + ["\u0304", "\u0301", "\u030c", "\u0300", ""][tone - 1]).normalize());
  const countIn = (word, region, source) => pylex.countsOf(word).find((row) => row.region === region)?.[source] ?? 0;
  const sourceName = (source) => (source === "core" ? t("coreSource") : source);

  function rate(word, region, source) {
    const size = data.sizes.get(`${source} ${region}`);
    const count = countIn(word, region, source);
    return size && count ? ((1e6 * count) / size).toLocaleString("en", { maximumSignificantDigits: 3, maximumFractionDigits: 1, roundingPriority: "lessPrecision" }) : "–";
  }

  function whoSaysWhat(word, spelling, concepts) {
    const sources = ["reference", "corpus"].filter((source) => [...data.sizes.keys()].some((key) => key.startsWith(source)));
    const regions = [...new Set([...data.regions, ...pylex.countsOf(word).map((row) => row.region)])].sort();
    const member = (said) => el("div", { class: "said" },
      el(said.word === word ? "mark" : "span", {}, wordLink(said.word, said.spelling, said.region)),
      el("small", {}, " ", sources.map((source) => rate(said.word, said.region, source)).join(" / "), said.status !== "listed" && ` ${statusLabel(said)}`));
    const count = (region, source) => {
      const uses = countIn(word, region, source);
      if (!data.sizes.has(`${source} ${region}`)) return el("small", {}, t("noText"));
      return [rate(word, region, source), uses > 0 && el("small", {}, ` (${uses.toLocaleString("en")})`)];
    };
    const labels = [
      t("region"),
      ...concepts.map(({ gloss, words }) => [el("strong", { lang: "en" }, gloss || t("meaning")), el("div", {}, [...new Set(words.map(({ source }) => sourceName(source)))].join(", "))]),
      ...sources.map((source) => [zh(spelling), el("div", {}, t(`${source}Counts`))]),
    ];
    const rows = regions.map((region) => [
      el("strong", {}, region),
      ...concepts.map(({ words }) => words.filter((said) => said.region === region).map(member)),
      ...sources.map((source) => count(region, source)),
    ]);
    const key = sources.length > 0 && note(t("countsKey", { sources: sources.map((source) => t(`${source}Counts`)).join(" / ") }));
    return labels.length > 1 && el("section", { id: "usage" }, table(labels, rows), key);
  }

  function falseFriends(word, concepts) {
    return [...Map.groupBy(data.falseFriends.get(word) || [], (row) => row[2])].map(([id, rows]) => {
      const regions = (column) => [...new Set(rows.map((row) => row[column]))].sort().join(", ");
      const gloss = concepts.find((concept) => concept.id === id)?.gloss || id;
      return el("p", { class: "warning" }, t(rows.every((row) => row[4]) ? "partFriend" : "falseFriend", { gloss, here: regions(1), there: regions(3) }));
    });
  }

  function definitions(word) {
    const written = (data.contents.get(word) || []).map(([, region, definition, remark, pronunciation, examples]) =>
      el("div", { class: "card" }, facts([
        region && [t("region"), badge(region)],
        pronunciation && [t("entryPronunciation"), pronunciation],
        definition && [t("entryDefinition"), zh(definition, region)],
        remark && [t("entryNote"), zh(remark, region)],
        examples?.length && [t("examples"), examples.map((text) => el("div", {}, zh(text, region)))],
      ])));
    const readings = pylex.readingsOf(word).map(({ source, pinyin, gloss }) => {
      const [, credit, licence] = data.credits.find(([name]) => name === source) || [];
      return el("p", { class: "reading", lang: "en" }, el("strong", {}, withTones(pinyin)), ` ${gloss} `, el("small", { title: credit }, `(${[source, licence].filter(Boolean).join(", ")})`));
    });
    return [written, readings];
  }

  pylex.parts.usage = (word, spelling, concepts) => [whoSaysWhat(word, spelling, concepts), falseFriends(word, concepts), definitions(word)];

  pylex.strings({
    coreSource: ["core (model-labelled)", "core（模型标注）", "core（模型標註）"],
    referenceCounts: ["reference news", "参考新闻", "參考新聞"],
    corpusCounts: ["your corpora", "自有语料", "自有語料"],
    noText: ["no text", "无语料", "無語料"],
    countsKey: [
      "Uses per million words in {sources}, in all senses, with the count in brackets. A dash means none, or too few to list.",
      "数字为{sources}中每百万词的出现次数（不分词义），括号内为实际次数。“–”表示未出现或次数太少。",
      "數字為{sources}中每百萬詞的出現次數（不分詞義），括號內為實際次數。「–」表示未出現或次數太少。",
    ],
    falseFriend: ["False friend: “{gloss}” in {here}, but not in {there}.", "同形异义：在 {here} 指“{gloss}”，在 {there} 则不是。", "同形異義：在 {here} 指「{gloss}」，在 {there} 則不是。"],
    partFriend: ["Also “{gloss}” in {here}, but not in {there}.", "在 {here} 还指“{gloss}”，在 {there} 则无此义。", "在 {here} 還指「{gloss}」，在 {there} 則無此義。"],
    entryPronunciation: ["Pronunciation", "读音", "讀音"],
    entryDefinition: ["Definition", "释义", "釋義"],
    entryNote: ["Note", "备注", "備註"],
    examples: ["Examples", "例句", "例句"],
  });
}
