"use strict";
const result = JSON.parse(document.getElementById("result").textContent);
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const percent = (share) => `${(100 * share).toFixed(share < 0.01 ? 2 : 1)}%`;
const masked = (mask) => `Masked: ${mask.name}, ${percent(mask.share)} of the screen.`;

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function badge(element, verdict) {
  element.textContent = verdict;
  element.classList.add(verdict);
}

/** Boxes are in a picture's own pixels, so they are placed once it has loaded. */
function draw(figure, picture, box, className) {
  const element = add(figure, "div", "", `box ${className}`);
  picture.addEventListener("load", () => {
    const across = (pixels) => `${(100 * pixels) / picture.naturalWidth}%`;
    const down = (pixels) => `${(100 * pixels) / picture.naturalHeight}%`;
    Object.assign(element.style, { left: across(box.x), top: down(box.y), width: across(box.width), height: down(box.height) });
  });
  return element;
}

function show(pair) {
  const section = document.querySelector("template").content.firstElementChild.cloneNode(true);
  const part = (selector) => section.querySelector(selector);
  badge(part(".badge"), pair.verdict);
  part(".name").textContent = pair.name;
  for (const side of ["expected", "actual", "diff"]) {
    if (pair[side]) part(`.${side} img`).src = pair[side].split("/").map(encodeURIComponent).join("/");
    else part(`.${side}`).hidden = true;
  }
  if (pair.message) part(".words").prepend(add(section, "p", pair.message));
  pair.regions.forEach((region, index) => {
    const item = add(part("ol"), "li", "", region.kind);
    add(item, "span", region.message);
    if (region.element) add(item, "small", region.element);
    const boxes = [["expected", region], ["actual", region.actual]].map(([side, box]) =>
      draw(part(`.${side}`), part(`.${side} img`), box, region.kind));
    // Regions that start in one place would hide each other's numbers.
    const above = pair.regions.slice(0, index).filter((other) => Math.hypot(other.x - region.x, other.y - region.y) < 40).length;
    for (const box of boxes) add(box, "b", index + 1).style.marginTop = `${19 * above}px`;
    item.onmouseenter = item.onmouseleave = (event) =>
      boxes.forEach((box) => box.classList.toggle("chosen", event.type === "mouseenter"));
  });
  for (const mask of pair.masks) {
    for (const side of ["expected", "actual"]) {
      draw(part(`.${side}`), part(".expected img"), mask.box, "mask").textContent = mask.system ? "" : mask.name;
    }
  }
  const figures = pair.ssim === null ? [] : [`For triage: ${percent(pair.changedRatio)} of the pixels changed, SSIM ${pair.ssim.toFixed(4)}.`];
  for (const note of [...pair.masks.map(masked), ...pair.notes, ...figures]) add(part("ul"), "li", note);

  const buttons = (pair.ssim === null ? [] : ["Side by side", "Slider", "Overlay", "Diff"]).map((view) => add(part(".views"), "button", view));
  for (const button of buttons) {
    button.onclick = () => {
      part(".viewer").dataset.view = button.textContent;
      for (const other of buttons) other.setAttribute("aria-pressed", other === button);
    };
  }
  buttons[0]?.click();
  part("input").oninput = (event) => part(".viewer").style.setProperty("--at", `${event.target.value}%`);
  document.querySelector("main").append(section);
}

const passed = result.pairs.filter((pair) => pair.verdict === "PASS");
const differing = result.pairs.filter((pair) => pair.verdict !== "PASS");
badge(document.querySelector("h1 .badge"), result.verdict);
document.querySelector(".summary").textContent =
  `${differing.length} of ${count(result.pairs.length, "pair")} ${differing.length === 1 ? "differs" : "differ"}`;
document.querySelector(".mode").textContent =
  result.mode === "cross" ? "Cross mode: another font and offsets of up to 2 pt are forgiven." : "Strict mode: whatever a person could see is a difference.";
differing.forEach(show);
Object.assign(document.querySelector(".passed"), { hidden: passed.length === 0, open: differing.length === 0 });
document.querySelector("summary").textContent = `${count(passed.length, "pair")} passed`;
for (const pair of passed) {
  add(document.querySelector(".passed ul"), "li", [`${pair.name}`, ...pair.masks.map(masked), ...pair.notes].join(" · "));
}
