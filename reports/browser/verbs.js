// Verbs: the list, a verb's senses and frames, the classes, and the key to frames.
{
  const { el, zh, t, data, wordLink, categoryLink, address } = pylex;
  const { note, spread, percent, facts, table, longTable } = pylex.parts;
  const SLOTS = ["V", "NP", "VP", "S", "PP", "QP", "BP", "BAP", "BIP", "TP", "MP", "JP"];
  const MEMBERSHIP = 0.1; // Han and Zhao's threshold, as in verb_memberships

  const frameLabel = (frame) => el("code", { class: "frame", title: frame.split(" ").map((slot) => t(`slot${slot}`)).join(" + ") }, frame);
  const frameKey = () => el("details", {}, el("summary", {}, t("frameKey")), facts(SLOTS.map((slot) => [el("code", {}, slot), t(`slot${slot}`)])));
  const className = (number) => data.clusters.get(Number(number))?.[1] || "";
  const classLink = (number) => el("a", { href: address({ view: "class", number }) }, `${number} `, zh(className(number)));
  const fillerLinks = (words) => spread((words || []).map((word) => wordLink(word)));
  Object.assign(pylex.parts, { frameLabel, frameKey });

  function membersByClass() {
    const senses = [...data.verbs.values()].flatMap(([verb, uses, , own]) => own.map(([number, share]) => ({ verb, uses, number, share })));
    return Map.groupBy(senses.filter(({ share }) => share >= MEMBERSHIP), ({ number }) => number);
  }

  pylex.parts.asVerb = (word) => {
    if (!data.verbs.has(word)) return null;
    const [, uses, polysemy, senses, frames] = data.verbs.get(word);
    const sense = ([number, share, typical, fillers, example]) => el("section", { class: "card" },
      el("h3", {}, `${t("verbClass")} `, classLink(number), el("small", {}, ` ${percent(share)}`)),
      facts([[t("frames"), spread(typical.map(frameLabel))], [t("fillers"), fillerLinks(fillers)], example && [t("examples"), zh(example)]]));
    return [
      el("h2", {}, t("asVerb")),
      note(t("verbNote", { uses, polysemy: percent(polysemy), senses: senses.length, frames: frames.length })),
      senses.map(sense),
      frameKey(),
      table([t("frames"), t("verbShare"), t("examples")], frames.map(([frame, share, text, region]) => [frameLabel(frame), share ? percent(share) : "<1%", zh(text, region)])),
    ];
  };

  const verbRoute = (name, { view, ...route }) => pylex.route(name, {
    ...route,
    async view(params) {
      await pylex.loaded("details");
      return [el("h1", {}, route.title(params)), data.verbs.size ? view(params) : !pylex.isMissing("details") && el("p", {}, t("noVerbs"))];
    },
  });

  verbRoute("verbs", {
    menu: "verbs",
    title: () => t("verbs"),
    view: () => [frameKey(), longTable([t("word"), t("verbUses"), t("frames")], [...data.verbs.values()], ([verb, uses, , , frames]) => [
      wordLink(verb),
      uses.toLocaleString("en"),
      spread([frames.slice(0, 3).map(([frame, share]) => el("span", {}, frameLabel(frame), ` ${percent(share)}`)), frames.length > 3 && el("small", {}, `+${frames.length - 3}`)]),
    ])],
  });

  verbRoute("classes", {
    menu: "verbClasses",
    title: () => t("verbClasses"),
    view() {
      const members = membersByClass();
      return [frameKey(), longTable([t("verbClass"), t("verbs"), t("frames")], [...data.clusters.values()], ([number, , , frames]) =>
        [classLink(number), members.get(number)?.length ?? 0, spread(frames.map(frameLabel))])];
    },
  });

  verbRoute("class", {
    title: ({ number = "" }) => `${t("verbClass")} ${number} ${className(number)}`,
    view(params) {
      if (!data.clusters.has(Number(params.number))) return el("p", { class: "warning" }, t("noView"));
      const [number, , subclass, frames, fillers] = data.clusters.get(Number(params.number));
      const members = membersByClass().get(number) || [];
      members.sort((one, other) => other.uses * other.share - one.uses * one.share);
      return [
        facts([subclass && [t("filedUnder"), categoryLink(subclass)], [t("frames"), spread(frames.map(frameLabel))], [t("fillers"), fillerLinks(fillers)], [t("verbs"), members.length]]),
        frameKey(),
        longTable([t("word"), t("verbShare"), t("verbUses")], members, ({ verb, share, uses }) => [wordLink(verb), percent(share), uses.toLocaleString("en")]),
      ];
    },
  });

  pylex.strings({
    verbs: ["Verbs", "动词", "動詞"],
    verbClass: ["Class", "动词类", "動詞類"],
    verbClasses: ["Classes", "动词类", "動詞類"],
    asVerb: ["As a verb", "动词用法", "動詞用法"],
    verbNote: [
      "Uses: {uses}. Senses: {senses}. Frames: {frames}. It is {polysemy} likely to have senses in several subclasses.",
      "出现 {uses} 次，有 {senses} 个义项、{frames} 种句法框架。义项分属多个中类的概率为 {polysemy}。",
      "出現 {uses} 次，有 {senses} 個義項、{frames} 種句法框架。義項分屬多個中類的機率為 {polysemy}。",
    ],
    noVerbs: ["Verbs need a corpus: add text and build again.", "动词分析需要语料：请添加文本后重新构建。", "動詞分析需要語料：請加入文本後重新建置。"],
    frames: ["Frames", "句法框架", "句法框架"],
    fillers: ["Goes with", "常见搭配", "常見搭配"],
    verbShare: ["Share of its uses", "占比", "占比"],
    verbUses: ["Uses", "次数", "次數"],
    frameKey: ["Key to the frames", "框架符号说明", "框架符號說明"],
    slotV: ["the verb", "动词", "動詞"],
    slotNP: ["noun phrase; a dropped subject counts", "名词短语（含省略的主语）", "名詞短語（含省略的主語）"],
    slotVP: ["verb phrase", "动词短语", "動詞短語"],
    slotS: ["clause", "小句", "子句"],
    slotPP: ["prepositional phrase", "介词短语", "介詞短語"],
    slotQP: ["complement of direction", "趋向补语", "趨向補語"],
    slotBP: ["complement of result", "结果补语", "結果補語"],
    slotBAP: ["把 phrase", "“把”字短语", "「把」字短語"],
    slotBIP: ["被 phrase", "“被”字短语", "「被」字短語"],
    slotTP: ["time", "时间短语", "時間短語"],
    slotMP: ["quantity", "数量短语", "數量短語"],
    slotJP: ["adjective or 得 complement", "形容词或“得”字补语", "形容詞或「得」字補語"],
  });
}
