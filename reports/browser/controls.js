// The search box, the filters and the language: each writes to the address, and is set from it.
{
  const { el, t } = pylex;
  const [search, region, added, lang] = ["search", "region", "added", "lang"].map((id) => document.getElementById(id));
  let isComposing = false;
  let isTyping = false; // from a keystroke until the address holds it
  let pause;

  // One search is one step of the history, however many keys it took.
  function find() {
    clearTimeout(pause);
    isTyping = false;
    return pylex.go({ q: search.value.trim() && search.value }, { replace: "q" in pylex.params() });
  }

  function findSoon() {
    clearTimeout(pause);
    isTyping = true;
    if (!isComposing) pause = setTimeout(find, 120);
  }

  search.addEventListener("input", findSoon);
  search.addEventListener("compositionstart", () => (isComposing = true));
  search.addEventListener("compositionend", () => {
    isComposing = false;
    findSoon();
  });
  search.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isComposing) return;
    await find();
    document.querySelector("#view .found a")?.click();
  });
  window.addEventListener("hashchange", () => {
    clearTimeout(pause);
    isTyping = false;
  });

  const change = (values) => pylex.go({ ...pylex.params(), ...values });
  region.addEventListener("change", () => change({ region: region.value }));
  added.addEventListener("change", () => change({ added: added.checked ? "1" : "" }));
  lang.addEventListener("change", () => change({ lang: lang.value }));

  pylex.onRender((params) => {
    if (!isTyping && !isComposing) search.value = params.q || "";
    search.placeholder = search.ariaLabel = t("searchHint");
    const regions = new Set([...(pylex.data.regions || []), params.region].filter(Boolean));
    region.replaceChildren(el("option", { value: "" }, t("anyRegion")), ...[...regions].map((code) => el("option", {}, code)));
    region.value = params.region || "";
    added.checked = Boolean(params.added);
    lang.value = pylex.language();
    lang.ariaLabel = t("language");
    for (const node of document.querySelectorAll("[data-text]")) node.textContent = t(node.dataset.text);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, textarea, select")) {
      event.preventDefault();
      search.focus();
      search.select();
    }
  });
  document.addEventListener("DOMContentLoaded", () => pylex.render());

  pylex.strings({
    searchHint: ["A word, pinyin, English or a code", "词语、拼音、英文或编码", "詞語、拼音、英文或編碼"],
    anyRegion: ["all", "全部", "全部"],
    addedOnly: ["Added words only", "只看新增词", "只看新增詞"],
    language: ["Language", "语言", "語言"],
  });
}
