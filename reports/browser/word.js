// A word's page. The filters do not apply to it: it is where regions are compared.
{
  const { el, zh, t, data, wordLink, categoryLink, parts } = pylex;
  const { badge, spread, percent, facts, line } = parts;
  const sections = [];
  pylex.onWord = (section) => sections.push(section);

  function evidence([word, spelling, region, frequency, candidates, neighbours, contexts, examples]) {
    const entry = data.entries.get(word)?.find((found) => found.status && (found.region ?? region) === region);
    const state = entry?.status || (data.rejected.has(`${region} ${word}`) ? "rejected" : "waiting");
    return el(
      "section",
      { class: "card" },
      el("h3", {}, zh(spelling, region), badge(region), el("small", {}, ` ${t("usesAndState", { frequency, state: t(state) })}`)),
      facts([
        [t("bestHeads"), candidates.map(([code, score]) => el("div", {}, categoryLink(code), ` ${percent(score)}`))],
        [t("nearestWords"), spread(neighbours.map((neighbour) => wordLink(neighbour)))],
        [t("contexts"), zh(contexts.join("、"))],
        [t("examples"), examples.map((text) => el("div", {}, zh(text, region)))],
      ]),
    );
  }

  function places(word, entries) {
    const codes = [...new Set(entries.map((entry) => entry.code))].sort();
    const ownFirst = (code) => data.lines.get(code).toSorted((one, other) => (other.word === word) - (one.word === word));
    return codes.map((code) => [el("h3", {}, categoryLink(code.slice(0, 4))), line(code, ownFirst(code), word)]);
  }

  pylex.route("word", {
    title: ({ word }) => word,
    async view({ word: spelling = "" }) {
      await pylex.loaded("details");
      const known = pylex.identity(spelling);
      const word = known ?? spelling;
      const entries = data.entries.get(word) || [];
      const concepts = (data.conceptsOf.get(word) || []).toSorted((one, other) => other.id.startsWith("core-") - one.id.startsWith("core-"));
      const regional = data.regional.get(word) || [];
      return [
        el("h1", {}, el("span", { lang: spelling === word ? "zh-Hans" : "zh-Hant" }, spelling)),
        known ? parts.usage(word, spelling, concepts) : el("p", {}, t("unknownWord"), " ", el("a", { href: pylex.address({ q: spelling }) }, t("searchFor", { q: spelling }))),
        await Promise.all(sections.map((section) => section({ word, spelling, entries, concepts }))),
        regional.length > 0 && [el("h2", {}, t("evidence")), regional.map(evidence)],
        el("h2", {}, t("filedUnder")),
        entries.length ? places(word, entries) : el("p", {}, t("notFiled")),
        parts.guessesOf(word),
        parts.asVerb(word),
      ];
    },
  });

  pylex.strings({
    unknownWord: ["The data of this page has nothing on this word.", "本页数据中没有这个词。", "本頁資料中沒有這個詞。"],
    evidence: ["Evidence", "依据", "依據"],
    waiting: ["waiting for review", "待审核", "待審核"],
    usesAndState: ["{frequency} uses, {state}", "{frequency} 次，{state}", "{frequency} 次，{state}"],
    bestHeads: ["Best heads", "候选小类", "候選小類"],
    nearestWords: ["Nearest words", "相近的词", "相近的詞"],
    contexts: ["Contexts", "语境词", "語境詞"],
  });
}
