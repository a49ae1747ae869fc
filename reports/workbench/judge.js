// Whose name the edits carry. It is kept in this browser, and 0-api.js sends it with every request.
{
  const { el, t } = pylex;
  const label = el("span", {});
  const input = el("input", {
    id: "judge",
    size: 10,
    maxlength: 60,
    value: localStorage.getItem("pylex.judge"),
    oninput: () => localStorage.setItem("pylex.judge", input.value.trim().toWellFormed()),
  });
  document.querySelector("header nav").append(el("label", { id: "judging" }, label, " ", input));
  pylex.onRender(() => {
    label.textContent = t("judge.label");
    input.placeholder = document.getElementById("default-judge").value || t("judge.name");
  });
  pylex.strings({
    "judge.label": ["Editing as", "编辑者", "編輯者"],
    "judge.name": ["your name", "你的名字", "你的名字"],
  });
}
