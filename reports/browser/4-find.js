// Finding words and categories: by spelling in either script, by pinyin, and by English gloss.
{
  const { data } = pylex;
  const isKnown = (word) => [data.entries, data.conceptsOf, data.counts, data.regional, data.verbs, data.contents].some((map) => map.has(word));

  // Folding a character can depend on its word (顯著, 看著), so both sides of a comparison are folded alike.
  function fold(text) {
    let folded = "";
    for (const character of text) folded += data.folds.get(character) || character;
    return (data.variants.get(text) || data.variants.get(folded) || folded).toLowerCase();
  }

  function searchKeys() {
    if (!data.searchKeys) {
      data.searchKeys = new Map();
      for (const map of [data.entries, data.conceptsOf, data.counts, data.regional, data.contents]) {
        for (const word of map.keys()) if (!data.searchKeys.has(word)) data.searchKeys.set(word, fold(word));
      }
    }
    return data.searchKeys;
  }

  pylex.identity = (text) => {
    const folded = fold(text);
    const known = [text, data.spellings.get(text), folded].find(isKnown);
    if (known) return known;
    for (const [word, key] of searchKeys()) if (key === folded) return word;
    return null;
  };

  const toneless = (pinyin) => pinyin.normalize("NFD").toLowerCase().replace(/u:|v/g, "u").replace(/[^a-z]/g, "");

  // Word -> how well it matches; the least is the best.
  function byLatin(text) {
    const ranks = new Map();
    const offer = (word, rank) => ranks.set(word, Math.min(rank, ranks.get(word) ?? rank));
    const [sound, english] = [toneless(text), text.toLowerCase()];
    const pattern = english.replace(/[^a-z0-9 ]/g, "\\$&");
    const whole = new RegExp(`(^|[;|] ?)(to |an? )?${pattern}( \\([^)]*\\))*($|[;\\t])`, "i");
    const within = new RegExp(`\\b${pattern}\\b`, "i");
    const spoken = new RegExp(`(^|\\t)[^|]*\\|${[...sound].map((letter) => (letter === "u" ? "u:?" : letter)).join("[1-5 ]*")}[1-5]?\\|`, "i");
    for (const [word, readings] of data.glosses) {
      if (sound && spoken.test(readings)) offer(word, 2);
      else if (within.test(readings)) {
        const gloss = pylex.readingsOf(word).map((reading) => reading.gloss).join("; ");
        if (within.test(gloss)) offer(word, whole.test(gloss) ? 2 : 4);
      }
    }
    for (const { gloss, words } of data.concepts) {
      if (gloss && within.test(gloss)) for (const { word } of words) offer(word, whole.test(gloss) ? 1 : 3);
    }
    return ranks;
  }

  pylex.usesOf = (word, region) =>
    pylex.countsOf(word).reduce((sum, row) => sum + (!region || row.region === region ? row.reference + row.corpus : 0), 0);

  pylex.findWords = (text) => {
    const wanted = fold(text);
    const ranks = /^[\p{Script=Latin}\p{M} -@]{2,}$/u.test(text) ? byLatin(text) : new Map();
    for (const [word, key] of searchKeys()) {
      if (key.includes(wanted)) ranks.set(word, Math.min(ranks.get(word) ?? 6, key.startsWith(wanted) ? 5 : 6));
    }
    const exact = pylex.identity(text);
    if (exact) ranks.set(exact, data.entries.has(exact) || !/^[a-z]+$/i.test(text) ? 0 : 2.5); // corpora hold stray English
    const found = [...ranks].map(([word, rank]) => ({ word, rank, uses: pylex.usesOf(word) }));
    return found.sort((one, other) => one.rank - other.rank || other.uses - one.uses).map(({ word }) => word);
  };

  // The category or line that a text names, in any case.
  pylex.codeOf = (text) => {
    const code = text.slice(0, 1).toUpperCase() + text.slice(1, 4).toLowerCase();
    if (!/^[a-z]([a-z](\d\d.*)?)?$/i.test(text) || !Object.hasOwn(data.names, code)) return null;
    return ["", "=", "#", "@"].map((mark) => code + text.slice(4).toUpperCase() + mark).find((full) => data.lines.has(full)) || code;
  };

  pylex.findCategories = (text) => {
    if (!text.trim()) return [];
    const [word, wanted] = [pylex.identity(text), fold(text)];
    const lines = (data.entries.get(word) || []).map((entry) => entry.code);
    const heads = Object.keys(data.names).filter((code) => code.length === 4);
    const typed = pylex.codeOf(text);
    const codes = [
      ...(typed?.length >= 4 ? [typed] : heads.filter((code) => code.toLowerCase().startsWith(wanted))),
      ...lines.flatMap((code) => [code.slice(0, 4), code]),
      ...heads.filter((code) => fold(data.names[code]).includes(wanted)),
      ...data.concepts.filter(({ head, gloss }) => head && gloss?.toLowerCase().split(/[^a-z]+/).includes(wanted)).map(({ head }) => head),
    ];
    const allLines = [...data.lines.keys()];
    return [...new Set(codes)].slice(0, 50).map((code) => {
      const entries = data.lines.get(allLines.find((line) => line.startsWith(code))) || [];
      return { code, name: data.names[code.slice(0, 4)], words: [...new Set(entries.map((entry) => entry.spelling))] };
    });
  };
}
