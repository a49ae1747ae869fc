// The two data files, and the indexes over them. A view waits for the file that it needs, and so never answers from half the data.
{
  const { el, t } = pylex;
  const data = (pylex.data = {});
  const loads = {};
  const states = {}; // file -> "loading" or "missing"

  function add(map, key, item) {
    if (map.has(key)) map.get(key).push(item);
    else map.set(key, [item]);
  }

  function readEntries(file) {
    const identities = new Map(file.identities);
    const [lines, entries, conceptsOf] = [new Map(), new Map(), new Map()];
    const spellings = new Map(identities);
    const enter = (entry) => {
      add(lines, entry.code, entry);
      add(entries, entry.word, entry);
    };
    for (const [code, text] of file.lines) {
      for (const spelling of text.split(" ")) enter({ code, word: identities.get(spelling) || spelling, spelling });
    }
    for (const [code, word, spelling, regions, status, confidence] of file.added) {
      if (spelling !== word) spellings.set(spelling, word);
      for (const region of regions) enter({ code, word, spelling, region, status, confidence });
    }
    const concepts = file.concepts.map(([id, head, gloss, members]) => {
      const words = members.sort((one, other) => one[0] - other[0]).flatMap(([, word, spelling, regions, source, status, confidence]) =>
        regions.map((region) => ({ region, word, spelling, source, status, confidence })));
      return { id, head, gloss, words };
    });
    const regions = new Set(Object.keys(LANGS));
    for (const concept of concepts) {
      for (const { word, spelling, region } of concept.words) {
        if (conceptsOf.get(word)?.at(-1) !== concept) add(conceptsOf, word, concept);
        if (spelling !== word) spellings.set(spelling, word);
        regions.add(region);
      }
    }
    const [written, folded] = file.folds.map((text) => [...text]);
    Object.assign(data, {
      lines, entries, concepts, conceptsOf, spellings,
      names: file.categories,
      regions: [...regions].filter(Boolean).sort(),
      folds: new Map(written.map((character, at) => [character, folded[at]])),
      variants: new Map(file.variants),
      rejected: new Set(file.rejected),
      unlinked: new Set(file.unlinked.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`])),
      falseFriends: byFirst(file.falseFriends),
      contents: byFirst(file.contents),
    });
  }

  const byFirst = (rows) => Map.groupBy(rows, (row) => row[0]);

  function readDetails({ counts = [], glosses = [], sizes = [], credits = [], regional = [], equivalents = [], verbs = [], clusters = [] }) {
    Object.assign(data, {
      credits, equivalents,
      counts: new Map(counts),
      glosses: new Map(glosses),
      sizes: new Map(sizes.map(([source, region, size]) => [`${source} ${region}`, size])),
      regional: byFirst(regional),
      verbs: new Map(verbs.map((verb) => [verb[0], verb])),
      clusters: new Map(clusters.map((cluster) => [cluster[0], cluster])),
    });
  }
  readDetails({});

  pylex.receive = (name, file) => {
    ({ entries: readEntries, details: readDetails })[name](file);
    data.searchKeys = null;
    delete states[name];
  };

  const fields = (text) => (text ? text.split("\t").map((row) => row.split("|")) : []);
  pylex.countsOf = (word) => fields(data.counts.get(word)).map(([region, reference, corpus]) =>
    ({ region, reference: Number(reference), corpus: Number(corpus) }));
  pylex.readingsOf = (word) => fields(data.glosses.get(word)).map(([source, pinyin, ...gloss]) => ({ source, pinyin, gloss: gloss.join("|") }));

  function drawStates() {
    const retry = (name) => el("button", { type: "button", onclick: () => load(name).then(pylex.render) }, t("retry"));
    document.getElementById("loading").replaceChildren(...Object.entries(states).map(([name, state]) =>
      el("p", { class: state === "missing" ? "warning" : "note slow" }, t(state, { file: `thesaurus-${name}.js` }), " ", state === "missing" && retry(name))));
  }

  function load(name) {
    states[name] = "loading";
    drawStates();
    return (loads[name] = new Promise((resolve) => {
      const finish = ({ target }) => {
        if (states[name]) states[name] = "missing"; // a file that is cut short loads, and hands nothing over
        target.remove();
        drawStates();
        resolve();
      };
      document.head.append(el("script", { src: `thesaurus-${name}.js`, onload: finish, onerror: finish }));
    }));
  }

  pylex.loaded = async (name) => {
    await (loads[name] ?? load(name));
    if (!data.names) throw new Error(t("noData"));
  };
  pylex.isMissing = (name) => states[name] === "missing";
  // The details change only with a build.
  pylex.reload = () => Promise.all([load("entries"), pylex.isMissing("details") && load("details")]).then(pylex.render);
  pylex.onRender(drawStates);

  pylex.strings({
    loading: ["Loading {file}…", "正在载入 {file}…", "正在載入 {file}…"],
    missing: [
      "{file} could not be read, so this page is incomplete. Keep it beside thesaurus.html, or run pylex build again.",
      "无法读取 {file}，本页内容不全。请把它与 thesaurus.html 放在一起，或重新运行 pylex build。",
      "無法讀取 {file}，本頁內容不全。請把它與 thesaurus.html 放在一起，或重新執行 pylex build。",
    ],
    noData: ["There is no data to show.", "没有可显示的数据。", "沒有可顯示的資料。"],
    retry: ["Try again", "重试", "重試"],
  });
}
