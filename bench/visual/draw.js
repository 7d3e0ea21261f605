// Draws the replicas in Chromium, faithful or with one planted defect.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { here, screenshots } from "./pictures.js";

export const replicas = readdirSync(join(here, "replicas"))
  .filter((file) => file.endsWith(".html"))
  .map((file) => file.slice(0, -".html".length));

/** Runs in the page. Returns the box, in points, of what the defect touched, before and after. */
function plant({ target, style, text, replace, swap, after }) {
  const element = document.querySelector(target);
  const other = swap && document.querySelector(swap);
  const box = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const words = node.matches("p, h1, h2, label, span, a") && node.children.length === 0;
    return (words ? range : node).getBoundingClientRect();
  };
  const touched = () => (after ? [] : [element, other].filter(Boolean).map(box));
  const boxes = touched();
  if (style) element.style.cssText += `;${style}`;
  if (text) element.textContent = text;
  if (replace) element.innerHTML = element.innerHTML.replace(...replace);
  if (other) {
    const place = document.createComment("");
    element.replaceWith(place);
    other.replaceWith(element);
    place.replaceWith(other);
  }
  if (after) {
    element.insertAdjacentHTML("afterend", after);
    boxes.push(box(element.nextElementSibling));
  }
  const all = [...boxes, ...touched()].filter((one) => one.width > 0);
  const edge = (pick, side) => pick(...all.map((one) => one[side]));
  return { left: edge(Math.min, "left"), top: edge(Math.min, "top"), right: edge(Math.max, "right"), bottom: edge(Math.max, "bottom") };
}

export async function studio() {
  const browser = await chromium.launch({
    executablePath: process.env.BROWSER,
    args: ["--font-render-hinting=none", "--disable-lcd-text"],
  });
  const pages = {};
  return {
    close: () => browser.close(),
    /** Returns the picture, and the defect's box in its pixels. */
    async draw(replica, font, defect) {
      const screenshot = join(screenshots, `${replica}.png`);
      const header = readFileSync(screenshot);
      const scale = replica.endsWith("2x") ? 2 : 3;
      const [width, height] = [16, 20].map((at) => header.readUInt32BE(at) / scale);
      const page = (pages[`${width}`] ??= await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale }));
      await page.goto(pathToFileURL(join(here, "replicas", `${replica}.html`)).href);
      await page.addStyleTag({
        content: `:root { --font: "${font}"; --screenshot: url("${pathToFileURL(screenshot)}"); --screen-width: ${width}px }`,
      });
      await page.evaluate(async (src) => {
        await Object.assign(new Image(), { src }).decode();
        await document.fonts.ready;
      }, pathToFileURL(screenshot).href);
      const box = defect ? await page.evaluate(plant, defect) : {};
      return { png: await page.screenshot(), box: Object.fromEntries(Object.entries(box).map(([side, at]) => [side, at * scale])) };
    },
  };
}
