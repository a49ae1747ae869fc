// The editing panel of a word's page. It redraws from /api/entry as soon as an edit is saved; the browser's own
// data, which takes longer to make, follows when the edits pause.
{
  const { el, t } = pylex;
  const PAUSE_MS = 800;
  const message = el("span", { id: "edit-message", role: "status" });
  const panel = el("section", { id: "editing", class: "card" });
  let shown = {}; // {word, spelling, entry, region}
  let latest = 0;
  let reloading;
  let composed = Promise.resolve();

  function say(text, isRefusal = false) {
    message.textContent = text;
    message.className = isRefusal ? "refusal" : "";
  }

  // The region in the address, or else the one with most to edit. It stays put while the word is edited.
  function chooseRegion({ regions, places, concepts }) {
    const has = (rows, region) => rows.some((item) => item.region === region && (item.word ?? shown.word) === shown.word);
    const score = ({ region, frequency }) => frequency + 1e9 * (has(places, region) || has(concepts, region));
    const { edit, region } = pylex.params();
    const wanted = [edit, shown.region, region].map((code) => regions.find((item) => item.region === code)).find(Boolean);
    return wanted ?? regions.toSorted((one, other) => score(other) - score(one))[0];
  }

  // Returns a function that puts the caret and the open sections back, after the panel was moved or redrawn.
  function remember() {
    const active = panel.contains(document.activeElement) && document.activeElement;
    const { name, selectionStart, selectionEnd } = active;
    const open = [...panel.querySelectorAll("details[open]")].map((node) => node.id);
    return () => {
      for (const node of panel.querySelectorAll("details")) node.open ||= open.includes(node.id);
      const node = name && [...panel.querySelectorAll("[name]")].find((other) => other.name === name);
      node?.focus?.({ preventScroll: true });
      if (node && selectionStart != null) node.setSelectionRange(selectionStart, selectionEnd);
    };
  }

  function draw() {
    const { word, entry } = shown;
    const own = entry && chooseRegion(entry);
    if (!own) return panel.replaceChildren(message);
    const region = (shown.region = own.region);
    const written = [...entry.places, ...entry.concepts.filter((item) => item.word === word)].find((item) => item.region === region);
    const state = { word, spelling: own.spelling ?? written?.spelling ?? shown.spelling, region, entry, own, save, say };
    const tab = ({ region: code }) => el("button", {
      type: "button",
      name: `region ${code}`,
      "aria-pressed": String(code === region),
      onclick: () => pylex.go({ ...pylex.params(), edit: code }, { replace: true }),
    }, code);
    const restore = remember();
    panel.replaceChildren(el(
      "div",
      {},
      el(
        "div",
        { class: "edit-bar" },
        el("h2", {}, t("edit.title")),
        el("span", { role: "group", "aria-label": t("edit.region") }, entry.regions.map(tab)),
        el("span", {}, pylex.editingParts.stepping(state)),
        message,
      ),
      pylex.editingParts.sections.map((section) => section(state)),
    ));
    restore();
  }

  async function refresh() {
    const turn = ++latest;
    const entry = await pylex.api.get("entry", { word: shown.word });
    await composed;
    if (turn !== latest || JSON.stringify(entry) === JSON.stringify(shown.entry)) return;
    if (!shown.entry) say("");
    shown.entry = entry;
    draw();
  }

  async function save(edit, forgetDrafts) {
    const { word } = shown;
    clearTimeout(reloading);
    say(t("edit.saving"));
    try {
      await pylex.api.post("edit", edit);
      forgetDrafts?.();
      if (shown.word === word) say(t("edit.saved"));
      await refresh();
    } catch (error) {
      say(error.message, true);
    }
    clearTimeout(reloading);
    reloading = setTimeout(() => composed.then(pylex.reload), PAUSE_MS);
  }

  // Redrawing a field would drop the syllables that an input method has not yet turned into characters.
  panel.addEventListener("compositionstart", ({ target }) => {
    composed = new Promise((resolve) => ["compositionend", "blur"].forEach((type) => target.addEventListener(type, resolve, { once: true })));
  });
  const render = pylex.render;
  pylex.render = async (...given) => {
    await composed;
    const restore = remember();
    await render(...given);
    restore();
  };

  pylex.onWord(({ word, spelling }) => {
    if (word !== shown.word) {
      shown = { word, spelling };
      say(t("edit.loading"));
    }
    draw();
    refresh().catch((error) => say(error.message, true));
    return panel;
  });
}
