// Scores cross mode on the faithful replicas and on sets of planted defects, beside pixelmatch and SSIM.
// Usage: defects.js [--no-peers] [SET...], where a set is `faithful` or the name of a file in defects/.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pixelmatch from "pixelmatch";
import { ssim } from "ssim.js";
import { replicas, studio } from "./draw.js";
import { compare, here, readPng, screenshots, table, work } from "./pictures.js";

const FONTS = ["Inter", "Roboto", "Liberation Sans"];
const named = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const sets = named.length > 0 ? named : ["faithful", ...readdirSync(join(here, "defects")).map((file) => file.replace(".json", ""))];
const folder = join(work, "defects");

function casesOf(set) {
  if (set === "faithful") {
    return replicas.flatMap((replica) => FONTS.map((font) => ({ set, replica, font, name: `${replica}-${font}.png` })));
  }
  return JSON.parse(readFileSync(join(here, "defects", `${set}.json`), "utf8")).map((defect, index) => ({
    set,
    defect,
    replica: replicas.find((replica) => replica.startsWith(defect.screen)),
    font: FONTS[index % FONTS.length],
    name: `${set}-${index + 1}-${defect.screen}.png`,
  }));
}

/** Lays out both folders. A picture is drawn again only when what it is drawn from has changed. */
async function prepare(cases) {
  rmSync(folder, { recursive: true, force: true });
  for (const path of ["defects/expected", "defects/actual", "drawn"]) mkdirSync(join(work, path), { recursive: true });
  let browser;
  for (const one of cases) {
    const sources = ["replica.css", `${one.replica}.html`].map((file) => readFileSync(join(here, "replicas", file), "utf8"));
    const kept = join(work, "drawn", createHash("sha1").update(JSON.stringify([sources, one.font, one.defect])).digest("hex"));
    if (!existsSync(`${kept}.json`)) {
      const { png, box } = await (browser ??= await studio()).draw(one.replica, one.font, one.defect);
      writeFileSync(`${kept}.png`, png);
      writeFileSync(`${kept}.json`, JSON.stringify(box));
    }
    one.box = JSON.parse(readFileSync(`${kept}.json`, "utf8"));
    copyFileSync(join(screenshots, `${one.replica}.png`), join(folder, "expected", one.name));
    copyFileSync(`${kept}.png`, join(folder, "actual", one.name));
  }
  await browser?.close();
}

/** The region lies on what the defect touched, and at least half of it within 12 pt of that. A shift may reach further. */
function boxes(region, { left, top, right, bottom }) {
  return [region, region.actual].some(({ x, y, width, height }) => {
    const shared = (margin) =>
      Math.max(0, Math.min(x + width, right + margin) - Math.max(x, left - margin)) *
      Math.max(0, Math.min(y + height, bottom + margin) - Math.max(y, top - margin));
    return shared(3) > 0 && (region.kind === "moved" || shared(36) >= (width * height) / 2);
  });
}

/** A distance may be off by 1 pt, as the replica itself is. */
function says(message, words) {
  return [0, -1, 1].some((off) => message.includes(words.replace(/\d+(?= pt)/, (points) => Number(points) + off)));
}

function score(cases) {
  const pairs = new Map(compare(folder, "--mode", "cross").pairs.map((pair) => [pair.name, pair]));
  for (const one of cases) {
    const { regions } = pairs.get(one.name);
    const onIt = one.defect ? regions.filter((region) => boxes(region, one.box)) : [];
    one.flagged = regions.length > 0;
    one.findings = regions.length;
    one.boxed = onIt.length > 0;
    one.described = onIt.some(({ kind, message }) => kind === one.defect.kind && says(message, one.defect.says));
    if (one.defect ? !one.described || regions.length > 2 : one.flagged) {
      console.error(one.described ? "Wordy" : "Wrong", one.name, one.font, JSON.stringify(one.defect ?? ""));
      for (const region of regions) console.error(`    ${region.kind} at ${region.x},${region.y}: ${region.message}`);
    }
  }
  const sum = (set, key) => cases.filter((one) => one.set === set).reduce((total, one) => total + Number(one[key] ?? 1), 0);
  table(
    ["Set", "Pictures", "Flagged", "Boxed", "Boxed and rightly described", "Findings"],
    sets.map((set) => [set, ...["count", "flagged", "boxed", "described", "findings"].map((key) => sum(set, key))]),
  );
}

/** Tries every pair of limits on the two scores, at each of pixelmatch's colour thresholds, knowing the answers. */
function scorePeers(cases) {
  const thresholds = [0.02, 0.1, 0.3];
  for (const one of cases) {
    const [a, b] = ["expected", "actual"].map((side) => readPng(join(folder, side, one.name)));
    one.ratios = thresholds.map((threshold) => pixelmatch(a.data, b.data, null, a.width, a.height, { threshold }) / (a.width * a.height));
    one.ssim = ssim(a, b).mssim;
  }
  const faithful = cases.filter((one) => !one.defect);
  const planted = cases.filter((one) => one.defect);
  const tries = thresholds.flatMap((_, k) =>
    cases.flatMap(({ ratios }) =>
      cases.map(({ ssim: least }) => {
        const flagged = (some) => some.filter((one) => one.ratios[k] > ratios[k] || one.ssim < least).length;
        return { caught: flagged(planted), alarms: flagged(faithful) };
      }),
    ),
  );
  const best = (worth) => tries.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  table(
    ["pixelmatch + SSIM, limits chosen for", `Defects flagged, of ${planted.length}`, `Faithful flagged, of ${faithful.length}`],
    [
      ["No false alarm", best(({ caught, alarms }) => (alarms > 0 ? -1 : caught))],
      ["The best balance", best(({ caught, alarms }) => caught / planted.length - alarms / faithful.length)],
      ["95% of the defects", best(({ caught, alarms }) => (caught < 0.95 * planted.length ? -Infinity : -alarms))],
    ].map(([aim, { caught, alarms }]) => [aim, caught, alarms]),
  );
}

const cases = sets.flatMap(casesOf);
await prepare(cases);
score(cases);
if (!process.argv.includes("--no-peers")) scorePeers(cases);
