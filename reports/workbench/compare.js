// Two words, or one word in two regions, side by side: #view=compare&a=…&a_in=…&b=…&b_in=…
{
  const { el, t, zh } = pylex;
  const { badge, facts, frameKey, frameLabel, note, percent, spread } = pylex.parts;
  const MOST_LOG_DICE = 14;
  const NOTHING = "–";

  const number = (value, digits = 0) => value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const name = (side) => [zh(side.spelling, side.region), side.region && badge(side.region)];
  const section = (key, ...content) => el("section", { id: `compared-${key}` },
    el("h2", {}, t(`compare.${key}`)), note(t(`compare.${key}.note`)), content);

  const table = (headings, rows) => el("table", { class: "compared" },
    el("thead", {}, el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, rows.map(([label, ...cells]) =>
      el("tr", {}, el("th", { scope: "row" }, label), cells.map((cell) => el("td", {}, cell || NOTHING))))));

  // A figure with its count, over a bar whose length is from 0 to 1.
  const measure = (text, count, length) => [
    text, " ", el("small", {}, `(${number(count)})`), el("span", { class: "measure", style: `width: ${100 * Math.max(0, length)}%` }),
  ];
  const share = (value, count) => count && measure(value < 0.01 ? "<1%" : percent(value), count, value);
  const strength = (value, count) => count && measure(number(value, 1), count, value / MOST_LOG_DICE);

  function rates(key, sides) {
    const words = sides[0].word === sides[1].word ? [sides[0]] : sides;
    const rows = words.flatMap((side) => side[key]);
    const highest = Math.max(...rows.map((row) => row.per_million));
    const rate = (row) => row && measure(number(row.per_million, 1), row.frequency, row.per_million / highest);
    const regions = [...new Set(rows.map((row) => row.region))].sort();
    return rows.length > 0 && section(key, table(
      [t("lines.region"), ...words.map((side) => zh(side.spelling, side.region))],
      regions.map((region) => [region, ...words.map((side) => rate(side[key].find((row) => row.region === region)))])));
  }

  function concepts({ concepts: rows, sides }) {
    const word = (row) => el(sides.some((side) => side.word === row.word) ? "b" : "span", {},
      pylex.wordLink(row.word, row.spelling, row.region),
      row.status === "proposed" && el("small", {}, ` (${t("compare.guess")})`));
    const sources = (members) => [...new Set(members.map((row) => (row.is_model_labelled ? t("coreSource") : row.source)))];
    const card = (members) => el("div", { class: "card" },
      el("h3", {}, members[0].gloss || members[0].concept_id),
      facts([...Map.groupBy(members, (row) => row.region)].map(([region, words]) => [region, spread(words.map(word))])),
      note(t("compare.sources", { sources: sources(members).join(", ") })));
    return rows.length > 0 && section("concepts", el("div", { class: "cards" }, [...Map.groupBy(rows, (row) => row.concept_id).values()].map(card)));
  }

  function contrasts(found) {
    const [one, other] = found.sides;
    const linked = (side, frame, cell) => cell && el("a", { href: pylex.lines.address(side.spelling, side.region, frame) }, cell);
    const cells = {
      collocates: (row) => [
        pylex.wordLink(row.word, row.spelling ?? row.other_spelling, (row.spelling ? one : other).region),
        strength(row.log_dice, row.frequency),
        strength(row.other_log_dice, row.other_frequency),
      ],
      frames: (row) => [
        frameLabel(row.frame),
        linked(one, row.frame, share(row.share, row.frequency)),
        linked(other, row.frame, share(row.other_share, row.other_frequency)),
      ],
      senses: (row) => [
        el("a", { href: pylex.address({ view: "class", number: row.cluster }) }, zh(row.name)),
        share(row.share, row.frequency),
        share(row.other_share, row.other_frequency),
      ],
    };
    return Object.entries(cells).map(([key, toCells]) =>
      found[key].length > 0 && section(key,
        table([t(`compare.${key}`), name(one), name(other)], found[key].map(toCells)), key === "frames" && frameKey()));
  }

  const lines = (sides) => section("lines", el("div", { class: "halves" }, sides.map((side) => el("div", {},
    el("h3", {}, name(side)),
    side.lines.length
      ? [pylex.lines.list(side.lines), el("p", {}, el("a", { href: pylex.lines.address(side.spelling, side.region) }, t("lines.fromWord")))]
      : el("p", {}, t("lines.none", { word: [side.spelling, side.region && `(${side.region})`].filter(Boolean).join(" ") }))))));

  function results(found) {
    if (found.refusal) return pylex.lines.refusal(found.refusal);
    const [one, other] = found.sides;
    return [
      el("p", { class: "finding" }, name(one), " / ", name(other)),
      one.word === other.word && one.region === other.region && el("p", { class: "warning" }, t("compare.same")),
      rates("frequencies", found.sides), rates("reference", found.sides), concepts(found), contrasts(found), lines(found.sides),
    ];
  }

  pylex.route("compare", {
    menu: "compare.title",
    title: ({ a, b }) => [[a, b].filter(Boolean).join(" / "), t("compare.title")].filter(Boolean).join(" · "),
    async view({ a, a_in, b, b_in }) {
      const { ask, form, input, select } = pylex.lines;
      const [regions, found] = await Promise.all([
        pylex.api.get("text-regions"),
        a?.trim() && ask("compare", { word: a, region: a_in, other: b, other_region: b_in }),
      ]);
      const options = [["", t("compare.commonest")], ...regions.map((region) => [region, region])];
      return [
        el("h1", {}, t("compare.title")),
        form((fields) => ({ view: "compare", ...fields }),
          input("lines.word", "a", a, true), select("lines.region", "a_in", a_in, options),
          input("compare.other", "b", b, false), select("compare.otherRegion", "b_in", b_in, options)),
        found ? results(found) : el("p", {}, t("compare.about")),
      ];
    },
  });

  pylex.strings({
    "compare.title": ["Side by side", "对比", "對比"],
    "compare.about": [
      "Give two words to compare them, or one word to compare its use in two regions.",
      "输入两个词可对比二者；只输入一个词，则对比它在两个地区的用法。",
      "輸入兩個詞可對比兩者；只輸入一個詞，則對比它在兩個地區的用法。",
    ],
    "compare.fromWord": ["Compare with another word or region", "与其他词或地区对比", "與其他詞或地區對比"],
    "compare.other": ["Other word (optional)", "另一个词（可不填）", "另一個詞（可不填）"],
    "compare.otherRegion": ["Other region", "另一地区", "另一地區"],
    "compare.commonest": ["most uses", "用例最多", "用例最多"],
    "compare.same": [
      "Both sides are the same. Give another word or another region.",
      "两边相同。请换一个词或地区。",
      "兩邊相同。請換一個詞或地區。",
    ],
    "compare.guess": ["the model's guess", "模型推测", "模型推測"],
    "compare.sources": ["From {sources}", "来源：{sources}", "來源：{sources}"],
    "compare.frequencies": ["Frequency in your corpora", "在语料中的频率", "在語料中的頻率"],
    "compare.frequencies.note": ["Uses per million words (number of uses).", "每百万词次（次数）。", "每百萬詞次（次數）。"],
    "compare.reference": ["Frequency in the reference news", "在参考新闻中的频率", "在參考新聞中的頻率"],
    "compare.reference.note": [
      "The same, in the counts that come with pylex.",
      "同上，依据 pylex 自带的词频。",
      "同上，依據 pylex 內附的詞頻。",
    ],
    "compare.concepts": ["Who says what", "各地说法", "各地說法"],
    "compare.concepts.note": ["Each region's words for each meaning.", "每个意思在各地区的说法。", "每個意思在各地區的說法。"],
    "compare.collocates": ["Collocates", "搭配词", "搭配詞"],
    "compare.collocates.note": [
      "Words found within five words of it: strength as logDice, at most 14 (times together). The left side's own come first, the right side's last.",
      "前后五词以内的词：搭配强度 logDice，最高 14（共现次数）。偏向左边的在前，偏向右边的在后。",
      "前後五詞以內的詞：搭配強度 logDice，最高 14（共現次數）。偏向左邊的在前，偏向右邊的在後。",
    ],
    "compare.frames": ["Frames", "句式", "句式"],
    "compare.frames.note": [
      "What stands around the verb V: share of its uses (number of uses). A figure leads to its lines.",
      "动词 V 前后的成分：所占比例（次数）。点击数字可查看用例。",
      "動詞 V 前後的成分：所占比例（次數）。點選數字可查看用例。",
    ],
    "compare.senses": ["Senses", "义项", "義項"],
    "compare.senses.note": [
      "The model's verb classes: share of a sample of the verb's uses (number of uses).",
      "模型归纳的动词类：在抽样用例中所占比例（次数）。",
      "模型歸納的動詞類：在抽樣用例中所占比例（次數）。",
    ],
    "compare.lines": ["Lines", "用例", "用例"],
    "compare.lines.note": ["A few, spread through the text.", "从语料各处抽取的几例。", "從語料各處抽取的幾例。"],
  });
}
