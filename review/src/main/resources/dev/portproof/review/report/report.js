"use strict";
document.documentElement.classList.add("scripted");

const openState = () => document.querySelector("dialog[open]");

// The address names the state or finding on show, so that it can be sent to someone.
function followAddress() {
  const target = document.getElementById(location.hash.slice(1));
  if (target === openState()) return;
  openState()?.close();
  if (target instanceof HTMLDialogElement) target.showModal();
}
addEventListener("hashchange", followAddress);
followAddress();

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => {
    if (!dialog.open && location.hash === `#${dialog.id}`) history.replaceState(null, "", location.href.split("#")[0]);
  });
  dialog.addEventListener("click", (event) => {
    if (event.target.matches(".close")) {
      event.preventDefault();
      dialog.close();
    }
  });
}

addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (way && !event.altKey && !event.metaKey && !event.shiftKey) openState()?.querySelector(`[rel=${way}]`)?.click();
});

const filters = document.querySelectorAll(".filters button");
for (const filter of filters) {
  filter.addEventListener("click", () => {
    for (const other of filters) other.setAttribute("aria-pressed", other === filter);
    for (const screen of document.querySelectorAll(".screen")) {
      const states = [...screen.querySelectorAll("li")];
      for (const state of states) state.hidden = filter.value !== "" && state.dataset.tone !== filter.value;
      const shown = states.filter((state) => !state.hidden).length;
      screen.hidden = shown === 0;
      screen.style.setProperty("--states", shown);
    }
  });
}
