// What regions say for one meaning: the concepts, and the model's guesses.
{
  const { el, t, data, wordLink } = pylex;
  const { badge, note, spread, percent, inRegion, filterNotice, longTable } = pylex.parts;

  // A guess is dropped once a person has denied it, or a concept holds it.
  function guesses(isWanted) {
    const isOpen = (word, other) =>
      !data.unlinked.has(`${word} ${other}`) && !data.conceptsOf.get(word)?.some(({ words }) => words.some((member) => member.word === other));
    return data.equivalents
      .filter(([word, , , others]) => isWanted(word) || others.some(([other]) => isWanted(other)))
      .map(([word, spelling, region, others]) => ({ word, spelling, region, others: others.filter(([other]) => isOpen(word, other)) }))
      .filter(({ others }) => others.length);
  }

  function guessesSection(items) {
    const cells = ({ word, spelling, region, others }) => [
      [wordLink(word, spelling, region), badge(region)],
      spread(others.map(([other, written, where, score]) => el("span", {}, wordLink(other, written, where), badge(where), el("small", {}, ` ${percent(score)}`)))),
    ];
    return items.length > 0 && [el("h2", {}, t("guesses")), el("p", { class: "warning" }, t("guessWarning")), longTable([t("word"), t("elsewhere")], items, cells, "guesses")];
  }
  pylex.parts.guessesOf = (word) => guessesSection(guesses((other) => other === word));

  function conceptCells({ gloss, words }) {
    const said = data.regions.map((region) => words.filter((member) => member.region === region));
    const link = (member) => el("div", {}, wordLink(member.word, member.spelling, member.region), member.status === "proposed" && el("small", {}, ` ${pylex.parts.statusLabel(member)}`));
    return [el("small", { lang: "en" }, gloss), ...said.map((members) => members.map(link))];
  }

  function finder({ find }) {
    const input = el("input", { type: "search", id: "find", value: find, placeholder: t("findEquivalents"), "aria-label": t("findEquivalents") });
    const onsubmit = async (event) => {
      event.preventDefault();
      await pylex.go({ view: "equivalents", find: input.value.trim() });
      document.getElementById("find")?.focus();
    };
    return el("form", { onsubmit }, input, " ", el("button", {}, t("findButton")));
  }

  pylex.route("equivalents", {
    menu: "equivalents",
    title: ({ find }) => [t("equivalents"), find].filter(Boolean).join(": "),
    async view(params) {
      await pylex.loaded("details");
      const found = params.find && new Set(pylex.findWords(params.find));
      const isWanted = (word) => !found || found.has(word);
      const variety = ({ words }) => new Set([...Map.groupBy(words, (member) => member.region).values()].map(([first]) => first.word)).size;
      const concepts = data.concepts.filter(({ words }) => words.some(({ word }) => isWanted(word)));
      const ranked = concepts.filter(({ words }) => words.some(({ region }) => inRegion(region, params)))
        .map((concept) => [variety(concept) * Math.log1p(pylex.usesOf(concept.words[0].word)), concept]).sort((one, other) => other[0] - one[0]);
      const guessed = guesses(isWanted);
      const kept = guessed.filter(({ region }) => inRegion(region, params));
      return [
        el("h1", {}, t("equivalents")),
        finder(params),
        filterNotice(concepts.length - ranked.length + guessed.length - kept.length),
        ranked.length > 0 && [note(t("conceptsNote")), el("div", { class: "concepts" }, longTable([t("meaning"), ...data.regions], ranked, ([, concept]) => conceptCells(concept)))],
        guessesSection(kept),
        !concepts.length && !guessed.length && el("p", {}, t("noEquivalents")),
      ];
    },
  });

  pylex.strings({
    equivalents: ["Equivalents", "各地对应词", "各地對應詞"],
    findEquivalents: ["Search the equivalents", "搜索对应词", "搜尋對應詞"],
    findButton: ["Search", "搜索", "搜尋"],
    noEquivalents: ["No equivalents found.", "没有找到对应词。", "沒有找到對應詞。"],
    conceptsNote: [
      "Each row is one meaning. A word's page names the source; the dictionary core is model-labelled.",
      "每行一个词义。来源见各词的页面；core 词典由模型标注。",
      "每列一個詞義。來源見各詞的頁面；core 詞典由模型標註。",
    ],
    guesses: ["The model’s guesses", "模型的推测", "模型的推測"],
    guessWarning: [
      "No person has checked these. Words that are used alike, such as two currencies, can be mistaken for equivalents.",
      "未经人工核对。用法相近的词（如两种货币）可能被误认为对应词。",
      "未經人工核對。用法相近的詞（如兩種貨幣）可能被誤認為對應詞。",
    ],
    elsewhere: ["Elsewhere, with its probability", "其他地区的说法及概率", "其他地區的說法及機率"],
  });
}
