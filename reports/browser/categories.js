// A category's page, and the tree, which opens at the current category.
{
  const { el, zh, t, data, categoryLink } = pylex;
  const { note, line, passes, filterNotice, subcategories } = pylex.parts;

  pylex.route("category", {
    title: ({ code = "" }) => `${code} ${data.names?.[code.slice(0, 4)] || ""}`,
    view(params) {
      const asked = pylex.codeOf(params.code || "");
      if (!asked) return el("p", { class: "warning" }, t("noCategory", params));
      const code = asked.slice(0, 4);
      const path = [1, 2].filter((width) => width < code.length).map((width) => [categoryLink(code.slice(0, width)), " › "]);
      const title = [el("div", { class: "note" }, path), el("h1", {}, `${code} `, zh(data.names[code]))];
      if (code.length < 4) return [title, subcategories(code).map((child) => el("div", { class: "line" }, categoryLink(child)))];
      const codes = [...data.lines.keys()].filter((other) => other.startsWith(code)).sort();
      const hidden = codes.flatMap((other) => data.lines.get(other)).filter((entry) => !passes(entry, params));
      const draw = (other) => line(other, data.lines.get(other).filter((entry) => passes(entry, params)));
      return [title, asked !== code && el("div", { class: "card" }, draw(asked)), note(t("lineKey")), filterNotice(hidden.length), codes.map(draw)];
    },
  });

  function branch(code, current) {
    if (code.length === 4) {
      const link = categoryLink(code);
      if (current.startsWith(code)) link.setAttribute("aria-current", "true");
      return link;
    }
    const open = current.startsWith(code);
    const node = el("details", { open }, el("summary", {}, `${code} `, zh(data.names[code])));
    const fill = () => node.append(...subcategories(code).map((child) => branch(child, current)));
    if (open) fill();
    else node.addEventListener("toggle", fill, { once: true });
    return node;
  }

  pylex.onRender(({ code, word }) => {
    if (!data.names) return;
    const current = pylex.codeOf(code || "") || (word && data.entries.get(pylex.identity(word))?.[0].code) || "";
    const tree = document.getElementById("tree");
    tree.setAttribute("aria-label", t("categories"));
    tree.replaceChildren(...subcategories("").map((top) => branch(top, current)));
    tree.scrollTop = (tree.querySelector("[aria-current]")?.offsetTop ?? 0) - tree.clientHeight / 2;
  });
  document.getElementById("skip").addEventListener("click", () => document.getElementById("view").focus());

  pylex.strings({
    categories: ["Categories", "类别", "類別"],
    skipTree: ["Skip the categories", "跳过类别", "跳過類別"],
    noCategory: ["No category has the code {code}.", "没有编码为 {code} 的类别。", "沒有編碼為 {code} 的類別。"],
    lineKey: ["= synonyms, # related words, @ a word alone.", "= 同义词，# 相关词，@ 独立词。", "= 同義詞，# 相關詞，@ 獨立詞。"],
  });
}
