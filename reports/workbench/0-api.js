// pylex.api: JSON under /api/. A request waits, under a banner, for as long as the lexicon is busy.
(() => {
  const RETRY_MS = 700;
  let waiting = 0;
  let unsaved = 0;
  let lastEdit = Promise.resolve();

  pylex.strings({
    "api.busy": [
      "The lexicon is busy, perhaps with a build. Keep this page open: it carries on as soon as the lexicon is free.",
      "词库正忙，可能正在构建。请勿关闭本页，词库空闲后会自动继续。",
      "詞庫忙碌中，可能正在建置。請勿關閉本頁，詞庫空閒後會自動繼續。",
    ],
    "api.gone": [
      "The workbench does not answer. Start pylex serve again, then try once more.",
      "工作台没有响应。请重新运行 pylex serve，然后再试。",
      "工作台沒有回應。請重新執行 pylex serve，然後再試。",
    ],
  });

  const banner = Object.assign(document.createElement("p"), { id: "busy", role: "alert", hidden: true });
  document.body.prepend(banner);

  function wait(change) {
    waiting += change;
    banner.textContent = pylex.t("api.busy");
    banner.hidden = !waiting;
  }

  // The response, once it is no longer "busy". A refusal rejects with its message.
  async function patiently(address, options = {}) {
    const headers = { ...options.headers, "X-Pylex-Judge": encodeURIComponent(localStorage.getItem("pylex.judge") ?? "") };
    const ask = () => fetch(address, { ...options, headers }).catch(() => Promise.reject(new Error(pylex.t("api.gone"))));
    let response = await ask();
    if (response.status === 503) {
      wait(+1);
      try {
        while (response.status === 503) {
          await new Promise((resume) => setTimeout(resume, RETRY_MS));
          response = await ask();
        }
      } finally {
        wait(-1);
      }
    }
    if (response.ok) return response;
    throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  }

  function query(params) {
    const pairs = Object.entries(params).flatMap(([name, value]) => [value ?? []].flat().map((item) => [name, item]));
    return new URLSearchParams(pairs);
  }

  const endpoint = (path) => `/api/${path.replace(/^\/?(api\/)?/, "")}`;

  pylex.api = {
    patiently,
    get: async (path, params = {}) => (await patiently(`${endpoint(path)}?${query(params)}`)).json(),
    // One at a time, so that edits reach the lexicon in the order in which they were made.
    post(path, body) {
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
      const answer = lastEdit.then(async () => (await patiently(endpoint(path), options)).json());
      unsaved += 1;
      lastEdit = answer.catch(() => {}).then(() => (unsaved -= 1));
      return answer;
    },
  };

  // A data file is a script, which cannot tell "busy" from "missing". Hold its error back, wait, and load it again.
  const retried = new WeakSet();
  document.addEventListener("error", async (event) => {
    const script = event.target;
    if (!script.src?.includes("/thesaurus-") || retried.has(script)) return;
    event.stopPropagation();
    const again = pylex.el("script", { src: script.src });
    for (const node of [script, again]) retried.add(node);
    for (const type of ["load", "error"]) again.addEventListener(type, () => script.dispatchEvent(new Event(type)));
    await patiently(script.src, { method: "HEAD" }).catch(() => {});
    document.head.append(again);
  }, true);

  addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
})();
