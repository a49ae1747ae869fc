// Elements and wording. Every string of the data reaches the page as a text node, never as markup.
const pylex = {};
{
  const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];
  const wording = {};

  // Empty children are dropped and lists are flattened; an attribute such as `onclick` may be a function.
  pylex.el = (tag, attributes, ...children) => {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") node.addEventListener(name.slice(2), value);
      else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
    }
    node.append(...children.flat(Infinity).filter((child) => child || child === 0));
    return node;
  };
  pylex.zh = (text, region) => pylex.el("span", { lang: LANGS[region] || "zh-Hans" }, text);

  pylex.language = () => {
    const chosen = pylex.params().lang;
    if (LANGUAGES.includes(chosen)) return chosen;
    if (!navigator.language.startsWith("zh")) return "en";
    return `zh-${new Intl.Locale(navigator.language).maximize().script}`;
  };
  pylex.strings = (texts) => Object.assign(wording, texts);
  pylex.t = (key, values = {}) => {
    const text = Object.hasOwn(wording, key) ? wording[key][LANGUAGES.indexOf(pylex.language())] : key;
    return text.replace(/\{(\w+)\}/g, (_, name) => values[name]?.toLocaleString("en") ?? "");
  };
}
