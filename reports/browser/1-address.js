// The address holds all state: #view=name&…, or #word=…, #code=… and #q=… for short.
{
  const { el, t } = pylex;
  const LASTING = ["lang", "region", "added"]; // these follow the reader from view to view
  const routes = new Map();
  const listeners = [];
  let latest = 0;

  pylex.params = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  pylex.route = (name, route) => routes.set(name, route);
  pylex.onRender = (listener) => listeners.push(listener);

  // A parameter that is given as "" is left out, which is how a lasting one is dropped.
  pylex.address = (params) => {
    const lasting = Object.entries(pylex.params()).filter(([name]) => LASTING.includes(name));
    const pairs = Object.entries({ ...params, ...Object.fromEntries(lasting), ...params });
    return `#${new URLSearchParams(pairs.filter(([, value]) => value || value === 0))}`;
  };

  pylex.go = (params, { replace = false } = {}) => {
    const address = pylex.address(params);
    const stays = replace || address === (location.hash || "#");
    history[stays ? "replaceState" : "pushState"](null, "", address);
    if (!stays) window.scrollTo(0, 0);
    return pylex.render();
  };

  function viewName(params) {
    const short = { word: "word", code: "category", q: "search" };
    const bare = Object.keys(params).find((name) => routes.has(name) && !params[name]); // as in #verbs
    return params.view || short[Object.keys(short).find((name) => params[name])] || bare || "home";
  }

  function drawMenu(current) {
    const links = [...routes].filter(([, route]) => route.menu).map(([view, route]) =>
      el("a", { href: pylex.address({ view }), "aria-current": view === current && "page" }, t(route.menu)));
    document.getElementById("menu").replaceChildren(...links);
  }

  async function draw(route, params) {
    if (!route) return el("p", { class: "warning" }, t("noView"));
    try {
      await pylex.loaded("entries");
      return await route.view(params);
    } catch (error) {
      return el("p", { class: "warning", role: "alert" }, error.message);
    }
  }

  pylex.render = async () => {
    const turn = ++latest;
    const params = pylex.params();
    const name = viewName(params);
    const route = routes.get(name);
    document.documentElement.lang = pylex.language();
    document.body.dataset.view = name;
    drawMenu(name);
    if (turn === 1) for (const listener of listeners) listener(params); // the controls need not wait for data
    const nodes = await draw(route, params);
    if (turn !== latest) return; // the reader has moved on while a slow view was drawn
    for (const listener of listeners) listener(params);
    document.title = [route?.title?.(params), t("thesaurus"), "pylex"].filter(Boolean).join(" · ");
    document.getElementById("view").replaceChildren(el("div", {}, nodes));
  };

  history.scrollRestoration = "manual"; // the browser would scroll before the view is there
  window.addEventListener("scrollend", () => history.replaceState({ top: window.scrollY }, ""));
  window.addEventListener("hashchange", async () => {
    const top = history.state?.top ?? 0;
    await pylex.render();
    const view = document.getElementById("view");
    if (!view.contains(document.activeElement)) view.focus({ preventScroll: true });
    window.scrollTo(0, top);
  });

  pylex.strings({
    thesaurus: ["Thesaurus", "词林", "詞林"],
    noView: ["This address names no page.", "此地址没有对应的页面。", "此網址沒有對應的頁面。"],
  });
}
