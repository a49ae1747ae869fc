// One word of the review queue: the evidence, and the choices. A button's `data-key` is the key that presses it.
{
  const { el, t, zh, queue } = pylex;
  const KEYS = { decisions: "jk", heads: "12345", groups: "qwert", equivalents: "asd" };
  const percent = (share) => (share == null ? "" : share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);

  queue.button = (key, onclick, ...children) =>
    el("button", { type: "button", "data-key": key, "aria-keyshortcuts": key, onclick }, key && el("kbd", {}, key.toUpperCase()), children);

  queue.choice = (key, onclick, title, members, score) =>
    el("li", {}, queue.button(key, onclick,
      el("span", { class: "what" }, el("b", {}, title), " ", el("small", {}, zh([...new Set(members)].join(" ")))),
      el("span", { class: "n" }, percent(score))));

  function uses(word) {
    const own = word.uses.filter((use) => !use.is_reference);
    const others = word.uses.filter((use) => !own.some(({ region }) => region === use.region));
    const row = (use) => el("tr", {},
      el("th", { scope: "row" }, use.region, use.is_reference && el("small", {}, ` ${t("queue.reference")}`)),
      el("td", {}, zh(use.spelling, use.region)),
      el("td", { class: "n" }, use.frequency.toLocaleString("en")),
      el("td", { class: "n" }, use.per_million.toFixed(1)));
    const heading = (key, at) => el("th", { class: at > 1 && "n" }, t(`queue.${key}`));
    return word.uses.length > 0 && el("table", {},
      el("thead", {}, el("tr", {}, ["region", "spelling", "uses", "perMillion"].map(heading))),
      el("tbody", {}, [...own, ...others].map(row)));
  }

  function sentence(text, word) {
    const parts = text.split(word.spelling).map((part, at) => [at > 0 && el("mark", {}, zh(word.spelling, word.region)), zh(part, word.region)]);
    return el("li", {}, parts);
  }

  queue.evidence = (word) => el("div", { class: "queue-evidence" },
    el("h2", { id: "queue-word" }, el("a", { href: pylex.address({ word: word.spelling }) }, zh(word.spelling, word.region))),
    el("p", { class: "note" }, `${word.region} · ${t(`queue.${word.status}`)}`),
    word.glosses.map((entry) => el("p", { lang: "en" }, el("i", {}, entry.pinyin), " ", entry.glosses.join("; "))),
    uses(word),
    el("ul", {}, word.examples.map((text) => sentence(text, word))),
    word.neighbours.length > 0 && el("p", { class: "note" }, t("queue.neighbours"), " ", zh(word.neighbours.join(" "))));

  queue.choices = (word, act) => {
    const filed = (key, one) =>
      queue.choice(key, () => act.accept([one.code]), [one.code.startsWith(one.head) ? one.code : one.head, " ", one.gloss ?? zh(one.name)], one.members, one.score);
    const draw = {
      decisions: (key, { judge, codes }) => queue.choice(key, () => (codes.length ? act.accept(codes) : act.reject()),
        `${judge}: ${codes.join(" ") || t("queue.rejected")}`,
        codes.map((code) => pylex.findCategories(code).find((one) => one.code === code)?.name)),
      heads: filed,
      groups: filed,
      equivalents: (key, one) => queue.choice(key, () => act.equate(one),
        [zh(one.spelling, one.regions[0]), ` (${one.regions.join(" ")}) → ${one.head} `, zh(one.name)], one.members, one.score),
    };
    return Object.entries(KEYS).map(([kind, keys]) => word[kind].length > 0 && [
      el("h3", {}, t(`queue.${kind}`)),
      el("ul", { id: `queue-${kind}` }, word[kind].map((one, at) => draw[kind](keys[at], one)))]);
  };
}
