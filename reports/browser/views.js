// The thesaurus browser. Every string of the data reaches the page as a text node, never as markup.
{
  const { el, zh } = pylex;
  const wordSections = [];
  const PAGE = 100;
  const $ = (id) => document.getElementById(id);
  const lines = new Map(); // code -> its entries
  const heads = new Map(); // head -> its lines' codes
  const words = new Map(); // identity -> { entries, regional, equivalents, verb }
  const folds = new Map();
  let names = {};
  let rejected = new Set();
  let details = { regional: [], equivalents: [], verbs: [], clusters: [] };

  const badge = (region) => el("span", { class: "badge" }, region);
  const percent = (share) => `${Math.round(100 * share)}%`;
  const fold = (text) => [...text].map((character) => folds.get(character) || character).join("");
  const inRegion = (region) => !$("region").value || region === $("region").value;
  const wordLink = (word, spelling = word, region) =>
    el("a", { href: `#word=${encodeURIComponent(word)}` }, zh(spelling, region));
  const wordLinks = (list) => el("span", { class: "words" }, list.map((word) => wordLink(word)));
  const categoryLink = (code) => el("a", { href: `#code=${code}` }, `${code} `, zh(names[code] || ""));
  const children = (code) =>
    Object.keys(names).filter((other) => other.startsWith(code) && other.length === [1, 2, 4][code.length]).sort();

  function add(map, key, item) {
    if (map.has(key)) map.get(key).push(item);
    else map.set(key, [item]);
  }

  function about(word) {
    if (!words.has(word)) words.set(word, { entries: [] });
    return words.get(word);
  }

  function receive(name, data) {
    if (name === "entries") loadEntries(data);
    else loadDetails(data);
  }

  function loadEntries(data) {
    names = data.categories;
    rejected = new Set(data.rejected);
    const [written, folded] = data.folds.map((text) => [...text]);
    written.forEach((character, at) => folds.set(character, folded[at]));
    const identities = new Map(data.identities);
    const file = (entry) => {
      if (!lines.has(entry.code)) add(heads, entry.code.slice(0, 4), entry.code);
      add(lines, entry.code, entry);
      about(entry.word).entries.push(entry);
    };
    for (const [code, text] of data.lines) {
      for (const spelling of text.split(" ")) file({ code, word: identities.get(spelling) || spelling, spelling });
    }
    for (const [code, word, spelling, region, status, confidence] of data.added) {
      about(word).spelling = spelling;
      file({ code, word, spelling, region, status, confidence });
    }
    $("tree").replaceChildren(...children("").map(branch));
  }

  function loadDetails(data) {
    details = data;
    for (const item of data.regional) (about(item[0]).regional ||= []).push(item);
    for (const item of data.equivalents) (about(item[0]).equivalents ||= []).push(item);
    for (const item of data.verbs) about(item[0]).verb = item;
  }

  function branch(code) {
    if (code.length === 4) return categoryLink(code);
    const node = el("details", {}, el("summary", {}, `${code} `, zh(names[code])));
    node.addEventListener("toggle", () => node.append(...children(code).map(branch)), { once: true });
    return node;
  }

  const isShown = (entry) => (entry.region ? inRegion(entry.region) : entry.status || !$("added").checked);

  // One word of a line. `entries` are its rows there, one for each region that has it.
  function chip(entries) {
    const best = entries.find((entry) => entry.status === "accepted") || entries.find((entry) => entry.status) || entries[0];
    const link = wordLink(best.word, best.spelling, best.region);
    link.className = `word ${best.status || ""}`;
    if (best.status) {
      const label = best.status === "proposed" ? ` proposed ${percent(best.confidence)}` : ` ${best.status}`;
      link.append(...entries.filter((entry) => entry.region).map((entry) => badge(entry.region)), el("small", {}, label));
    }
    return link;
  }

  function line(code) {
    const byWord = new Map();
    for (const entry of lines.get(code).filter(isShown)) add(byWord, entry.word, entry);
    const chips = el("span", { class: "words" }, [...byWord.values()].map(chip));
    return byWord.size > 0 && el("div", { class: "line" }, el("code", {}, code), chips);
  }

  // A table that shows its rows a page at a time.
  function table(labels, items, cells) {
    const body = el("tbody", {});
    const more = el("button", { type: "button" }, "Show more");
    const show = () => {
      const page = items.slice(body.childElementCount, body.childElementCount + PAGE);
      body.append(...page.map((item) => el("tr", {}, cells(item).map((cell) => el("td", {}, cell)))));
      more.hidden = body.childElementCount >= items.length;
    };
    more.addEventListener("click", show);
    show();
    const head = el("thead", {}, el("tr", {}, labels.map((label) => el("th", { scope: "col" }, label))));
    return [el("div", { class: "scroll" }, el("table", {}, head, body)), more];
  }

  const facts = (pairs) => el("dl", {}, pairs.map(([label, value]) => [el("dt", {}, label), el("dd", {}, value)]));

  function categoryView(code) {
    const path = [1, 2].filter((width) => width < code.length).map((width) => [categoryLink(code.slice(0, width)), " › "]);
    const title = [el("div", { class: "note" }, path), el("h1", {}, `${code} `, zh(names[code]))];
    if (code.length < 4) return [title, children(code).map((child) => el("div", { class: "line" }, categoryLink(child)))];
    const shown = [...heads.get(code)].sort().map(line).filter(Boolean);
    const key = el("p", { class: "note" }, "= synonyms, # related words, @ a word alone.");
    return [title, key, shown.length ? shown : el("p", {}, "No word here passes the filters.")];
  }

  function evidence([word, spelling, region, frequency, candidates, neighbours, contexts, examples]) {
    const entry = words.get(word).entries.find((found) => found.region === region);
    const state = entry?.status || (rejected.has(`${region} ${word}`) ? "rejected" : "waiting for review");
    return el(
      "section",
      { class: "card" },
      el("h3", {}, zh(spelling, region), badge(region), el("small", {}, ` ${frequency.toLocaleString("en")} uses, ${state}`)),
      facts([
        ["Best heads", candidates.map(([code, score]) => el("div", {}, categoryLink(code), ` ${percent(score)}`))],
        ["Nearest words", wordLinks(neighbours)],
        ["Contexts", zh(contexts.join("、"))],
        ["Examples", examples.map((text) => el("div", {}, zh(text, region)))],
      ]),
    );
  }

  function equivalentsTable(items) {
    const others = (item) => item[3].map(([word, spelling, region, score]) =>
      el("span", {}, wordLink(word, spelling, region), badge(region), el("small", {}, ` ${score.toFixed(2)}`)));
    const cells = (item) => [[wordLink(item[0], item[1], item[2]), badge(item[2])], el("span", { class: "words" }, others(item))];
    return table(["Word", "Likely equivalents elsewhere, with their scores"], items, cells);
  }

  function verbView([, uses, polysemy, clusters, frames]) {
    const profiles = new Map(details.clusters.map((cluster) => [cluster[0], cluster]));
    return [
      el("h2", {}, "As a verb"),
      el("p", { class: "note" }, `${uses.toLocaleString("en")} uses; ${percent(polysemy)} likely to have senses in several subclasses.`),
      table(["Frame", "Share", "Example"], frames, ([frame, share, text, region]) => [el("code", {}, frame), percent(share), zh(text, region)]),
      facts((clusters || []).map(([number, share]) => [`Cluster ${number}, ${percent(share)}`, wordLinks(profiles.get(number)?.[2] || [])])),
    ];
  }

  function wordView(word) {
    const { entries, regional = [], equivalents = [], verb } = words.get(word);
    const codes = [...new Set(entries.map((entry) => entry.code))].sort();
    const placed = regional.filter((item) => inRegion(item[2]));
    return [
      el("h1", {}, zh(word)),
      wordSections.map((section) => section({ word, spelling: word, entries, concepts: [] })),
      codes.length ? codes.map((code) => [el("h3", {}, categoryLink(code.slice(0, 4))), line(code)]) : el("p", {}, "Not in the thesaurus."),
      equivalents.length > 0 && [el("h2", {}, "In other regions"), equivalentsTable(equivalents)],
      placed.length > 0 && [el("h2", {}, "Evidence"), placed.map(evidence)],
      verb && verbView(verb),
    ];
  }

  function wordsTable(found) {
    return table(["Word", "Filed under"], found, (word) => {
      const { entries, regional } = words.get(word);
      const added = entries.filter((entry) => entry.region && inRegion(entry.region));
      const codes = [...new Set(entries.map((entry) => entry.code.slice(0, 4)))];
      const unfiled = el("small", {}, regional ? "not filed yet" : "not in the thesaurus");
      return [added.length ? chip(added) : wordLink(word), codes.length ? el("span", { class: "words" }, codes.map(categoryLink)) : unfiled];
    });
  }

  function passes({ entries, regional = [] }) {
    if ($("added").checked) return entries.some((entry) => entry.region && inRegion(entry.region));
    return !$("region").value || entries.some(isShown) || regional.some((item) => inRegion(item[2]));
  }

  function searchView(text) {
    const code = text.slice(0, 1).toUpperCase() + text.slice(1, 4).toLowerCase();
    if (/^[a-z]{2}(\d\d.*)?$/i.test(text) && Object.hasOwn(names, code)) return categoryView(code);
    const wanted = fold(text);
    const found = [];
    for (const [word, item] of words) {
      const isMatch = word.includes(wanted) || word.includes(text) || item.spelling === text || item.regional?.[0][1] === text;
      if (isMatch && passes(item)) found.push(word);
    }
    const distance = (word) => 2 * word.length + !word.startsWith(wanted);
    found.sort((one, other) => distance(one) - distance(other));
    const count = el("p", { class: "note" }, `${found.length.toLocaleString("en")} found. Enter opens the first.`);
    return found.length ? [count, wordsTable(found)] : el("p", {}, "No word matches.");
  }

  function homeView() {
    const frequency = (word) => Math.max(0, ...(words.get(word).regional || []).filter((item) => inRegion(item[2])).map((item) => item[3]));
    const added = [...words].filter(([, item]) => item.entries.some((entry) => entry.region && inRegion(entry.region)));
    const ranked = added.map(([word]) => [frequency(word), word]).sort((one, other) => other[0] - one[0]);
    const note = "The most frequent first. A proposed word is the model's guess, shown with its probability, until a person decides.";
    return [el("h1", {}, `${added.length.toLocaleString("en")} added words`), el("p", { class: "note" }, note), wordsTable(ranked.map(([, word]) => word))];
  }

  function view() {
    const text = $("search").value.trim();
    if (text) return searchView(text);
    const route = new URLSearchParams(location.hash.slice(1));
    if (words.has(route.get("word"))) return wordView(route.get("word"));
    if (Object.hasOwn(names, route.get("code"))) return categoryView(route.get("code"));
    if (route.has("equivalents")) {
      const note = el("p", { class: "note" }, "A pair of a concept scores 1. Any other score is the model’s probability, and no person has checked the pair.");
      return [el("h1", {}, "Equivalents across regions"), note, equivalentsTable(details.equivalents.filter((item) => inRegion(item[2])))];
    }
    if (route.has("verbs")) {
      const cells = ([verb, uses, , , frames]) =>
        [wordLink(verb), uses.toLocaleString("en"), el("span", { class: "words" }, frames.slice(0, 3).map(([frame, share]) => el("code", {}, `${frame} ${percent(share)}`)))];
      return [el("h1", {}, "Verbs"), table(["Verb", "Uses", "Commonest frames"], details.verbs, cells)];
    }
    return homeView();
  }

  const load = (name) => new Promise((resolve) =>
    document.head.append(el("script", { src: `thesaurus-${name}.js`, onload: resolve, onerror: resolve })));
  async function reload() {
    for (const map of [lines, heads, words]) map.clear();
    await load("entries");
    await load("details");
    await pylex.render();
  }
  const findCategories = (text) =>
    [...new Set([...Object.keys(names).filter((code) => code === text || names[code].includes(text)), ...(words.get(fold(text))?.entries || []).map((entry) => entry.code)])]
      .map((code) => ({ code, name: names[code.slice(0, 4)], words: (lines.get(code) || []).map((entry) => entry.spelling) }));

  for (const name of ["home", "word", "category", "equivalents", "verbs"]) pylex.route(name, { view });
  $("controls").addEventListener("input", () => pylex.render());
  $("controls").addEventListener("submit", (event) => {
    event.preventDefault();
    $("view").querySelector("td a")?.click();
  });
  window.addEventListener("hashchange", () => ($("search").value = ""), true);
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, textarea")) {
      event.preventDefault();
      $("search").focus();
    }
  });
  document.addEventListener("DOMContentLoaded", reload);
  Object.assign(pylex, { receive, reload, wordLink, categoryLink, findCategories, onWord: (section) => wordSections.push(section) });
}
