// What several views draw: links, chips, lines, tables and the notice of a filter.
{
  const { el, zh, t, data, address } = pylex;
  const PAGE = 100;

  const badge = (region) => el("span", { class: "badge" }, region);
  const percent = (share) => `${Math.round(100 * share)}%`;
  const note = (...children) => el("p", { class: "note" }, children);
  const spread = (nodes) => el("span", { class: "words" }, nodes);
  const facts = (pairs) => el("dl", {}, pairs.filter(Boolean).map(([label, value]) => [el("dt", {}, label), el("dd", {}, value)]));

  // The address keeps the spelling, which heads the page, unless that would lead to another word.
  const wordLink = (word, spelling, region) =>
    el("a", { href: address({ word: spelling && pylex.identity(spelling) === word ? spelling : word }) }, zh(spelling || word, region));
  const categoryLink = (code) => el("a", { href: address({ code }) }, `${code} `, zh(data.names[code.slice(0, 4)] || ""));
  const subcategories = (code) =>
    Object.keys(data.names).filter((other) => other.startsWith(code) && other.length === [1, 2, 4][code.length]).sort();

  // A word of no region is one that all regions use.
  const inRegion = (region, params) => !region || !params.region || region === params.region;
  const passes = (entry, params) => (entry.status ? inRegion(entry.region, params) : !params.added);

  function filterNotice(hidden) {
    const href = address({ ...pylex.params(), region: "", added: "" });
    return hidden > 0 && el("p", { class: "warning" }, t("filtered", { hidden }), " ", el("a", { href }, t("clearFilters")));
  }

  const statusLabel = ({ status, confidence }) => (status === "proposed" ? `${t(status)} ${percent(confidence)}` : t(status));

  // One word, from its entries. Regions share a label only if they share its status and probability.
  function chip(entries, isCurrent) {
    const added = entries.filter((entry) => entry.status);
    const { word, spelling, region } = entries.find((entry) => !entry.status) || entries.find((entry) => entry.spelling === entry.word) || entries[0];
    const link = wordLink(word, spelling, region);
    const statuses = new Set(added.map((entry) => entry.status));
    link.className = `word ${statuses.size > 1 ? "mixed" : [...statuses].join("")}`;
    if (isCurrent) link.setAttribute("aria-current", "true");
    for (const [label, alike] of Map.groupBy(added, statusLabel)) {
      const regions = [...new Set(alike.map((entry) => entry.region || t("allRegions")))].sort();
      link.append(el("small", { class: alike[0].status }, regions.map(badge), ` ${label}`));
    }
    return link;
  }

  function line(code, entries, current) {
    const chips = [...Map.groupBy(entries, (entry) => entry.word)].map(([word, own]) => chip(own, word === current));
    return chips.length > 0 && el("div", { class: "line" }, el("code", {}, code), spread(chips));
  }

  function table(labels, rows) {
    const head = el("thead", {}, el("tr", {}, labels.map((label) => el("th", { scope: "col" }, label))));
    const body = el("tbody", {}, rows.map((cells) => el("tr", {}, cells.map((cell) => el("td", {}, cell)))));
    return el("div", { class: "scroll" }, el("table", {}, head, body));
  }

  // A table whose length is in the address, under `key`.
  function longTable(labels, items, cells, key = "rows") {
    const shown = Math.min(items.length, Math.max(PAGE, Number(pylex.params()[key]) || 0));
    const more = async () => {
      await pylex.go({ ...pylex.params(), [key]: shown + PAGE }, { replace: true });
      document.getElementById(`more-${key}`)?.focus({ preventScroll: true });
    };
    return [
      table(labels, items.slice(0, shown).map(cells)),
      shown < items.length && note(t("shown", { shown, all: items.length }), " ", el("button", { type: "button", id: `more-${key}`, onclick: more }, t("more"))),
    ];
  }

  Object.assign(pylex, { wordLink, categoryLink });
  pylex.parts = { badge, percent, note, spread, facts, subcategories, inRegion, passes, filterNotice, statusLabel, chip, line, table, longTable };

  pylex.strings({
    accepted: ["accepted", "已采纳", "已採納"],
    listed: ["listed", "词典收录", "詞典收錄"],
    proposed: ["proposed", "模型建议", "模型建議"],
    rejected: ["rejected", "已否决", "已否決"],
    allRegions: ["all regions", "各地通用", "各地通用"],
    filtered: ["The filters hide {hidden} here.", "筛选条件隐藏了 {hidden} 项。", "篩選條件隱藏了 {hidden} 項。"],
    clearFilters: ["Clear the filters", "清除筛选", "清除篩選"],
    shown: ["{shown} of {all} shown.", "共 {all} 项，已显示 {shown} 项。", "共 {all} 項，已顯示 {shown} 項。"],
    more: ["Show more", "显示更多", "顯示更多"],
    word: ["Word", "词", "詞"],
    region: ["Region", "地区", "地區"],
    meaning: ["Meaning", "词义", "詞義"],
  });
}
