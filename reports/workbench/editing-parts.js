// The parts of the editing panel. Each takes {word, spelling, region, entry, own, save}: `entry` is the answer of
// /api/entry, `own` its row for the region, and `save(edit, then)` calls `then` once the edit is in the lexicon.
{
  const { el, t, zh } = pylex;
  const MOST_FOUND = 8;
  const badge = (region) => el("span", { class: "badge" }, region);
  const button = (name, label, onclick, more) => el("button", { type: "button", name, onclick, ...more }, t(label));
  const row = (label, ...children) => el("div", { class: "edit-row" }, el("b", {}, t(label)), el("div", {}, children));
  const place = (code) => (code.includes("-") ? code : [pylex.categoryLink(code.slice(0, 4)), code.length > 4 && el("code", {}, ` ${code}`)]);
  const onsubmit = (act) => (event) => {
    event.preventDefault();
    act();
  };

  // What is typed outlives a redraw, a visit to another page and a reload, until it is saved.
  const draftKey = ({ word, region }, name) => `pylex.draft ${region} ${word} ${name}`;
  function field(state, tag, attributes, saved = "") {
    const node = el(tag, { autocomplete: "off", ...attributes });
    const key = draftKey(state, attributes.name);
    node.value = sessionStorage.getItem(key) ?? saved;
    node.addEventListener("input", () => (node.value === saved ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, node.value)));
    return node;
  }

  // Saves, and forgets the drafts of `fields` unless more was typed meanwhile.
  function saveTyped(state, edit, fields) {
    const sent = fields.map((node) => [draftKey(state, node.name), node.value]);
    return state.save(edit, () => sent.forEach(([key, text]) => sessionStorage.getItem(key) === text && sessionStorage.removeItem(key)));
  }

  function placesOf({ entry, region, own }) {
    const regional = entry.places.filter((item) => item.region === region);
    return regional.length || own.decision ? regional : entry.places.filter((item) => !item.region);
  }
  const codesOf = (state) => (state.own.decision?.length ? state.own.decision : [...new Set(placesOf(state).map((item) => item.code))]);

  function filing(state) {
    const { spelling: word, region, own, save } = state;
    const places = placesOf(state);
    const isRejected = own.decision?.length === 0;
    const status = (item) => t(`edit.status.${item.status}`, { percent: Math.round(100 * item.confidence) });
    return row(
      "edit.filed",
      places.map((item) => el("div", {}, place(item.code), " ", el("small", { class: item.status }, status(item)))),
      !places.length && el("div", {}, t(isRejected ? "edit.rejected" : "edit.unfiled", { region })),
      button("accept", "edit.accept", () => save({ action: "accept", word, region, code: codesOf(state) }), {
        disabled: places.every((item) => item.status === "accepted"),
      }),
      button("reject", "edit.reject", () => save({ action: "reject", word, region }), { disabled: isRejected }),
    );
  }

  function moving(state) {
    const { spelling: word, region } = state;
    const input = field(state, "input", { name: "category", type: "search", placeholder: t("edit.find"), "aria-label": t("edit.move") });
    const list = el("div", { class: "edit-found" });
    const file = (code) => saveTyped(state, { action: "accept", word, region, code }, [input]);
    const choice = ({ code, name, words }) => el(
      "div",
      {},
      el("span", {}, el("code", {}, code), " ", zh(name), " ", el("small", {}, zh(words.slice(0, 8).join(" ")))),
      button(`move ${code}`, "edit.moveHere", () => file([code])),
      codesOf(state).length > 0 && button(`add ${code}`, "edit.addSense", () => file([...codesOf(state), code])),
    );
    async function search() {
      const text = input.value.trim();
      // No word can join a line of one word alone, and no word is filed above a head.
      const found = text ? (await pylex.findCategories(text)).filter(({ code }) => code.length >= 4 && !code.endsWith("@")) : [];
      const note = found.length > MOST_FOUND ? t("edit.more", { count: found.length - MOST_FOUND }) : text && !found.length && t("edit.notFound");
      list.replaceChildren(...found.slice(0, MOST_FOUND).map(choice), el("small", {}, note));
    }
    input.addEventListener("input", (event) => event.isComposing || search());
    input.addEventListener("compositionend", search);
    search();
    return row("edit.move", el("form", { onsubmit: onsubmit(() => list.querySelector("button")?.focus()) }, input), list);
  }

  function linking(state) {
    const { word, spelling, region, entry, save } = state;
    const own = `${region}:${spelling}`;
    const others = Map.groupBy(entry.concepts.filter((item) => item.word !== word), (item) => item.word);
    const chip = ([first, ...rest]) => el(
      "span",
      { class: "edit-chip" },
      zh(first.spelling, first.region),
      [...new Set([first, ...rest].map((item) => item.region))].map(badge),
      el("button", {
        type: "button",
        name: `unlink ${first.word}`,
        title: t("edit.unlink"),
        "aria-label": `${t("edit.unlink")} ${first.spelling}`,
        onclick: () => save({ action: "unlink", word: own, other: `${first.region}:${first.spelling}` }),
      }, "×"),
    );
    const regions = entry.regions.map((item) => item.region);
    const whose = el("select", { name: "other-region", "aria-label": t("edit.otherRegion") }, regions.map((code) => el("option", {}, code)));
    whose.value = sessionStorage.getItem(draftKey(state, whose.name)) ?? regions.find((code) => code !== region) ?? region;
    whose.addEventListener("input", () => sessionStorage.setItem(draftKey(state, whose.name), whose.value));
    const other = field(state, "input", { name: "other", required: true, size: 10, placeholder: t("edit.otherWord"), "aria-label": t("edit.otherWord") });
    const link = () => saveTyped(state, { action: "link", words: [own, `${whose.value}:${other.value.trim()}`] }, [other]);
    return row(
      "edit.same",
      el("div", {}, [...others.values()].map(chip)),
      el("form", { onsubmit: onsubmit(link) }, whose, other, el("button", { name: "link" }, t("edit.link"))),
    );
  }

  // Examples add up in the lexicon, so any other change first clears them, which an empty one does.
  function exampleEdits(saved, text) {
    const lines = text.split("\n").map((line) => line.trim()).filter(Boolean);
    return saved.every((line, at) => line === lines[at]) ? lines.slice(saved.length) : ["", ...lines];
  }

  function content(state) {
    const { spelling: word, region, own, say } = state;
    const saved = { definition: own.definition ?? "", pronunciation: own.pronunciation ?? "", note: own.note ?? "", examples: own.examples.join("\n") };
    const fields = Object.entries(saved).map(([name, text]) =>
      field(state, name === "pronunciation" ? "input" : "textarea", { name, rows: 2, lang: LANGS[region] }, text));
    function write() {
      // Only what was changed, so that another judge's work on the other fields stands.
      const { examples, ...texts } = Object.fromEntries(fields.filter((node) => node.value !== saved[node.name]).map((node) => [node.name, node.value]));
      const example = examples === undefined ? [] : exampleEdits(own.examples, examples);
      if (!example.length && !Object.keys(texts).length) return say(t("edit.unchanged"));
      return saveTyped(state, { action: "edit", word, region, example, ...texts }, fields);
    }
    return el(
      "details",
      { id: "edit-content", open: fields.some((node) => node.value) },
      el("summary", {}, t("edit.content")),
      el("form", { onsubmit: onsubmit(write) }, fields.map((node) => el("label", {}, t(`edit.${node.name}`), node)), el("button", { name: "save" }, t("edit.save"))),
    );
  }

  function history({ entry }) {
    const said = (edit) => {
      if (edit.other_spelling) return [zh(edit.spelling, edit.region), " · ", zh(edit.other_spelling, edit.other_region), badge(edit.other_region)];
      return edit.text === "" ? el("i", {}, t("edit.cleared")) : zh(edit.text ?? edit.codes.join(" "), edit.region);
    };
    const when = (edit) => new Date(edit.made_at).toLocaleString(pylex.language(), { dateStyle: "medium", timeStyle: "short" });
    const item = (edit) => el(
      "li",
      {},
      el(edit.is_undone ? "s" : "span", {}, el("b", {}, t(`edit.${edit.kind}`)), badge(edit.region), " ", said(edit)),
      el("small", {}, ` ${[edit.judge, when(edit), edit.is_undone && t("edit.undone")].filter(Boolean).join(" · ")}`),
    );
    const summary = el("summary", {}, t("edit.history", { count: entry.history.length }));
    return entry.history.length > 0 && el("details", { id: "edit-history" }, summary, el("ol", { reversed: true }, entry.history.map(item)));
  }

  function stepping({ word, entry, save }) {
    return [
      button("undo", "edit.undo", () => save({ action: "undo", word }), { disabled: entry.history.every((edit) => edit.is_undone) }),
      button("redo", "edit.redo", () => save({ action: "redo", word }), { disabled: !entry.history.some((edit) => edit.is_undone) }),
    ];
  }

  pylex.editingParts = { stepping, sections: [filing, moving, linking, content, history] };
}
