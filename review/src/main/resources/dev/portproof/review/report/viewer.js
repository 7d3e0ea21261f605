// The ways to compare two pictures. The chosen one holds from state to state.
function compare(mode, boxes) {
  Object.assign(root.dataset, { mode, boxes });
  press(all("dialog[open] .modes [value]"), mode);
  for (const button of all("dialog[open] [data-key=b]")) button.setAttribute("aria-pressed", boxes === "on");
}
compare("side", "on");
["side", "slider", "overlay", "diff"].forEach((mode, index) => (keys[index + 1] = () => compare(mode, root.dataset.boxes)));
keys.b = () => compare(root.dataset.mode, root.dataset.boxes === "on" ? "off" : "on");
addEventListener("shown", () => compare(root.dataset.mode, root.dataset.boxes));

function share(view, percent) {
  const range = view.querySelector("input");
  range.value = percent;
  view.style.setProperty("--share", `${range.value}%`);
}

function chooseView(viewer, index) {
  all(".view", viewer).forEach((view, at) => view.classList.toggle("current", at === index));
  for (const select of all("select", viewer)) select.selectedIndex = index;
}

addEventListener("input", ({ target }) => {
  if (target.matches(".view > input")) share(target.parentElement, target.value);
  if (target.matches(".viewer select")) chooseView(target.parentElement, target.selectedIndex);
});

function drag(event) {
  const pane = event.target.closest?.(".aligned .pane");
  if (!pane || event.buttons !== 1 || root.dataset.mode !== "slider") return;
  const { left, width } = pane.getBoundingClientRect();
  share(pane.closest(".view"), (100 * (event.clientX - left)) / width);
}
addEventListener("pointerdown", drag);
addEventListener("pointermove", drag);

// Pointing at a numbered line lights its box, in whichever picture has it.
addEventListener("pointerover", ({ target }) => {
  for (const lit of all("dialog[open] .lit")) lit.classList.remove("lit");
  const line = target.closest?.(".account [data-mark]");
  if (!line) return;
  const alike = all(`[data-mark="${line.dataset.mark}"]`, line.closest("dialog"));
  for (const one of alike) one.classList.add("lit");
  const view = alike[0].closest(".view");
  if (view) chooseView(view.parentElement, all(".view", view.parentElement).indexOf(view));
});
