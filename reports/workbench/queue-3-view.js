// The review queue's screen: #view=queue&region=&head=&min=&max=&disagreements=&skip=
{
  const { el, t, queue } = pylex;
  const FILTERS = ["region", "head", "min", "max", "disagreements"];
  const FOUND = 12; // categories that a search shows
  const status = el("p", { id: "queue-status", role: "status" });
  let session = null;
  let lastSearch = null;
  let shown = null; // the word on the screen, until something is done with it

  const isOpen = () => pylex.params().view === "queue";
  const isComposing = (event) => event.isComposing || event.keyCode === 229; // Safari ends composing first

  function drawStatus() {
    const { unsaved, refusal, saved } = queue;
    status.className = refusal ? "refused" : unsaved ? "" : "saved";
    const last = saved && t(saved.key, { word: saved.word.spelling, label: saved.label });
    status.textContent = refusal ?? (unsaved ? t("queue.saving", { count: unsaved }) : last);
  }

  function redraw() {
    if (isOpen()) pylex.go({ ...pylex.params(), skip: session?.skipped || "" }, { replace: true });
  }

  // A second key that comes before the next word is drawn must not decide a word that nobody has seen.
  function claim() {
    const isSeen = shown && shown === session?.words[0];
    shown = null;
    return isSeen;
  }

  async function decide(path, edit, label) {
    if (!claim()) return;
    const saving = session.decide(path, edit, label);
    redraw();
    await saving;
    if (queue.refusal) redraw();
    drawStatus();
  }

  const act = {
    accept: (code) => decide("edit", { action: "accept", code }, code.join(" ")),
    reject: () => decide("edit", { action: "reject" }, t("queue.rejected")),
    equate: ({ regions, spelling, head }) =>
      decide("queue/equivalent", { other: `${regions[0]}:${spelling}`, head }, `${head} = ${spelling}`),
    skip() {
      if (!claim()) return;
      session.skip();
      redraw();
    },
    async undo() {
      shown = null;
      const from = await queue.undo();
      if (from && from !== session) session = null;
      redraw();
    },
  };

  function filters(params) {
    const change = (name, value) => pylex.go({ ...pylex.params(), [name]: value, skip: "" });
    const field = (name, attributes) => el("label", {}, t(`queue.${name}`), " ",
      el("input", { name, value: params[name], onchange: (event) => change(name, event.target.value.trim()), ...attributes }));
    const share = { type: "number", min: 0, max: 100, step: 5 };
    return el("div", { class: "queue-filters" },
      field("head", { placeholder: "B, Bn, Bn01", autocomplete: "off" }),
      field("min", { ...share, placeholder: 0 }),
      field("max", { ...share, placeholder: 100 }),
      field("disagreements", {
        type: "checkbox",
        checked: Boolean(params.disagreements),
        onchange: (event) => change("disagreements", event.target.checked ? 1 : ""),
      }));
  }

  // Only an original line of several words is joined by its code. A concept's is joined by its id, and others by their head.
  function joinable(code) {
    const head = code.slice(0, 4);
    const line = pylex.data.lines.get(code);
    if (!line || code.endsWith("@")) return head;
    if (line.some((entry) => !entry.status)) return code;
    const isOfLine = (concept) => concept.head === head && line.every(({ word }) => concept.words.some((one) => one.word === word));
    return (code.endsWith("=") && pylex.data.conceptsOf.get(line[0].word)?.find(isOfLine)?.id) || head;
  }

  function search() {
    const results = el("ul", { id: "queue-found" });
    async function find(event) {
      if (event.isComposing) return;
      await pylex.loaded("entries");
      const text = input.value.trim();
      const found = [...Map.groupBy(pylex.findCategories(text), ({ code }) => joinable(code))].slice(0, FOUND);
      results.replaceChildren(...found.map(([code, [{ name, words }]]) =>
        queue.choice(null, () => act.accept([code]), [code, " ", pylex.zh(name)], words.slice(0, FOUND))));
      if (text && !found.length) results.append(el("li", { class: "note" }, t("queue.notFound")));
    }
    function onkeydown(event) {
      if (isComposing(event)) return;
      if (event.key === "Enter") results.querySelector("button")?.click();
      if (event.key === "Escape") input.blur();
    }
    const input = el("input", { id: "queue-find", type: "search", lang: "zh", autocomplete: "off", "aria-label": t("queue.find"),
      placeholder: t("queue.findHint"), oninput: find, oncompositionend: find, onkeydown });
    return [el("div", { class: "queue-actions" }, queue.button("f", () => input.focus(), t("queue.find")), input), results];
  }

  // Drawing the same word again, as when data arrives, keeps the search and its focus: else typing would press keys.
  function searchFor(word) {
    if (lastSearch?.word !== word || lastSearch.language !== pylex.language()) {
      lastSearch = { word, language: pylex.language(), nodes: search() };
    } else if (document.activeElement.id === "queue-find") {
      setTimeout((input) => input.focus(), 0, document.activeElement);
    }
    return lastSearch.nodes;
  }

  function nothingLeft(params) {
    const isFiltered = FILTERS.some((name) => name !== "disagreements" && params[name]);
    const key = isFiltered ? "queue.noMatch" : params.disagreements ? "queue.noDisagreement" : "queue.empty";
    const again = el("a", { href: pylex.address({ ...params, skip: "" }) }, t("queue.again", { count: session.skipped }));
    return el("p", { id: "queue-empty" }, session.skipped ? again : t(key));
  }

  async function view(params) {
    const wanted = Object.fromEntries(FILTERS.map((name) => [name, params[name]]));
    const skipped = Number(params.skip) || 0;
    const isNew = JSON.stringify(session?.filters) !== JSON.stringify(wanted) || session.skipped !== skipped;
    if (isNew) {
      session = new queue.Session(wanted, skipped);
      queue.steps = queue.steps.filter((step) => step.label);
    }
    const own = session;
    const top = [el("h1", {}, t("queue.title")), filters(params)];
    let word;
    try {
      if (params.disagreements) await pylex.loaded("entries"); // for the names of the judges' categories
      word = await own.current();
    } catch (error) {
      return [top, el("p", { class: "warning", role: "alert" }, error.message)];
    }
    if (own !== session) return [];
    // The search box has the focus when the page opens, and would swallow the keys.
    if (document.activeElement.matches("#search:placeholder-shown, select")) document.activeElement.blur();
    shown = word;
    drawStatus();
    return el("div", { id: "queue" }, top,
      el("div", { class: "queue-actions" },
        word && [queue.button("x", act.reject, t("queue.reject")), queue.button("n", act.skip, t("queue.skip"))],
        queue.button("u", act.undo, t("queue.undo")),
        el("span", { id: "queue-left", class: "note" }, t("queue.left", { count: session.total })), status),
      word ? el("div", { class: "queue-card" }, queue.evidence(word), el("div", { class: "queue-choices" }, searchFor(word), queue.choices(word, act)))
        : nothingLeft(params));
  }

  pylex.route("queue", { menu: "queue.title", view, title: (params) => t(params.disagreements ? "queue.disagreements" : "queue.title") });

  // The other views' data is loaded anew once, on leaving, since that takes far longer than a decision.
  pylex.onRender(() => {
    if (isOpen()) return;
    session = shown = null;
    if (queue.hasEdited) queue.idle().then(() => pylex.reload());
    queue.hasEdited = false;
  });

  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.closest("input:not([type=checkbox]), textarea, select") || isComposing(event);
    if (!isOpen() || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const button = document.querySelector(`#queue [data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}
