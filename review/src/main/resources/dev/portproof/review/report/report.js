"use strict";
// The address, the keys and the theme.
const root = document.documentElement;
root.classList.add("scripted");

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const openDialog = () => document.querySelector("dialog[open]");
const tiles = () => all("li:not([hidden]) > .cell");
const isUndecided = (tile) => tile.querySelector("[data-undecided]") !== null;
const tileOf = (dialog) => all(".cell").find((tile) => tile.hash === `#${dialog?.id}`);

// A browser may deny storage to a file, or to a page in a CI server's sandbox.
function stored(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`portproof.${name}`, value);
    return localStorage.getItem(`portproof.${name}`);
  } catch {
    return null;
  }
}

// The address names the state or finding on show, so that it can be sent to someone.
function followAddress() {
  const target = document.getElementById(location.hash.slice(1));
  if (target === openDialog()) return;
  openDialog()?.close();
  if (target instanceof HTMLDialogElement) {
    target.showModal();
    target.scrollTop = 0;
    const place = tiles().indexOf(tileOf(target));
    target.querySelector(".place")?.replaceChildren(place < 0 ? "" : `${place + 1} of ${tiles().length}`);
    target.dispatchEvent(new Event("shown", { bubbles: true }));
  } else if (target?.matches(".finding > summary")) {
    if (target.parentElement.hidden) filter("", "");
    for (let fold = target.parentElement; fold; fold = fold.parentElement.closest("details")) fold.open = true;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }
}
addEventListener("hashchange", followAddress);
addEventListener("DOMContentLoaded", followAddress);

// Paging replaces the address, so that the browser's Back leaves the states in one step.
function show(tile) {
  if (!tile) return;
  history[openDialog() ? "replaceState" : "pushState"](null, "", tile.hash);
  followAddress();
}

function closeDialog(dialog) {
  dialog.close();
  if (location.hash !== `#${dialog.id}`) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  tileOf(dialog)?.focus();
}

function step(by) {
  if (openDialog()) {
    const every = all(".cell");
    const here = every.indexOf(tileOf(openDialog()));
    const onward = by > 0 ? every.slice(here + 1) : every.slice(0, Math.max(0, here)).reverse();
    return show(onward.find((tile) => !tile.parentElement.hidden));
  }
  const stops = all(".finding > summary, .cell").filter((stop) => stop.checkVisibility());
  stops[Math.max(0, stops.indexOf(document.activeElement) + by)]?.focus();
}

function nextUndecided() {
  const every = all(".cell");
  const here = every.indexOf(tileOf(openDialog()));
  return [...every.slice(here + 1), ...every.slice(0, here + 1)].find((tile) => !tile.parentElement.hidden && isUndecided(tile));
}

if (stored("theme")) root.dataset.theme = stored("theme");
function switchTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  stored("theme", root.dataset.theme);
}

// What each key does. A button names its key in data-key, and the other scripts add theirs.
const keys = {
  j: () => step(1),
  k: () => step(-1),
  n: () => show(nextUndecided()),
  t: switchTheme,
  "?": () => show({ hash: "#keys" }),
};

addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=radio], [type=checkbox], [type=range]), select");
  if (event.key === "Escape" && openDialog()) {
    event.preventDefault();
    return typing ? openDialog().querySelector("h2").focus({ preventScroll: true }) : closeDialog(openDialog());
  }
  const arrow = openDialog() && !event.target.matches("input") && !event.shiftKey && { ArrowRight: "j", ArrowLeft: "k" }[event.key];
  const action = keys[arrow || event.key?.toLowerCase()];
  if (action && !typing && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});

addEventListener("click", (event) => {
  keys[event.target.closest("[data-key]")?.dataset.key]?.();
  const control = event.target.closest(".paging a");
  if (!control) return;
  event.preventDefault();
  if (control.rel) step(control.rel === "next" ? 1 : -1);
  else closeDialog(control.closest("dialog"));
});
for (const dialog of all("dialog")) dialog.addEventListener("cancel", () => closeDialog(dialog));
