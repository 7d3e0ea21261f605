// Times strict mode on 40 full-size pairs beside odiff and pixelmatch + ssim.js, and measures its memory on 400.
// Usage: speed.js [PART...], where a part is `time`, `memory` or `agreement`.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pixelmatch from "pixelmatch";
import pixelmatchYiq from "pixelmatch-yiq";
import { ssim } from "ssim.js";
import { compare, here, portproof, readPng, screenshots, table, work } from "./pictures.js";

/** The real pairs of one size each. Taken both ways round and repeated, they make any number of pairs. */
const PAIRS = [
  ["about-a-srgb8", "about-b-p3-16bit"],
  ["gestures-a-p3-16bit", "gestures-b-p3-16bit"],
  ["privacy-a", "privacy-b-shifted"],
  ["privacy-a", "privacy-c-knobs"],
  ["qr-a-label-missing-alpha", "qr-b-label-present-alpha"],
  ["saved-a-clock-209", "saved-b-clock-955"],
  ["saved-b-clock-955", "saved-c-old-design"],
  ["radio-a-empty-dark", "radio-b-selected-dark"],
  ["owl-b-393pt", "owl-c-393pt-typed"],
  ["card-form-en", "card-form-ar-rtl"],
];
const ROUNDS = 5;

function layOut(count, pairs = PAIRS) {
  const folder = join(work, `speed-${count}`);
  rmSync(folder, { recursive: true, force: true });
  ["expected", "actual"].forEach((side, k) => {
    mkdirSync(join(folder, side), { recursive: true });
    for (let i = 0; i < count; i++) {
      const name = pairs[i % pairs.length][(k + Math.floor(i / pairs.length)) % 2];
      copyFileSync(join(screenshots, `${name}.png`), join(folder, side, `${String(i).padStart(3, "0")}.png`));
    }
  });
  return folder;
}

/** Runs a whole process from an empty output folder, and returns its seconds, CPU seconds and peak megabytes. */
function measure(folder, command) {
  rmSync(join(folder, "out"), { recursive: true, force: true });
  mkdirSync(join(folder, "out"));
  spawnSync("/usr/bin/time", ["-o", "time.txt", "-f", "%e %U %S %M", ...command], { cwd: folder, stdio: "ignore" });
  const [seconds, user, system, kilobytes] = readFileSync(join(folder, "time.txt"), "utf8").trim().split("\n").at(-1).split(" ").map(Number);
  const written = readdirSync(join(folder, "out"), { recursive: true }).filter((file) => /(^\d+|diff)\.png$/.test(file)).length;
  if (written === 0) throw new Error(`${command[0]} wrote no diff picture`);
  return { seconds, cpu: user + system, megabytes: kilobytes / 1024, written };
}

const ours = [portproof, "vrt", "compare", "expected", "actual", "--out", "out", "--json"];

function time() {
  const folder = layOut(40);
  // The program itself, without the Node.js wrapper that the package puts around it.
  const odiff = join(here, `node_modules/@odiff/${process.platform}-${process.arch}/odiff`);
  const each = (flags) => ["sh", "-c", `ls expected | xargs -P ${availableParallelism()} -I {} "$0" expected/{} actual/{} out/{} ${flags}`, odiff];
  const tools = [
    ["Portproof, strict mode", ours, ROUNDS],
    ["odiff, one process per core", each(""), ROUNDS],
    ["odiff `--antialiasing`, one process per core", each("--antialiasing"), ROUNDS],
    ["pixelmatch + ssim.js, one thread", ["node", join(here, "pixelmatch-ssim.js")], 1],
  ];
  measure(folder, ours);
  const runs = tools.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    tools.forEach(([, command, rounds], k) => round < rounds && runs[k].push(measure(folder, command)));
  }
  const middle = runs.map((some) => some.sort((a, b) => a.seconds - b.seconds)[some.length >> 1]);
  table(
    ["Tool", "Seconds", "Range", "CPU seconds", "Diff pictures", "Times Portproof's"],
    middle.map(({ seconds, cpu, written }, k) => [
      tools[k][0], seconds, `${runs[k][0].seconds} to ${runs[k].at(-1).seconds}`, cpu.toFixed(1), written, (seconds / middle[0].seconds).toFixed(2),
    ]),
  );
}

function memory() {
  table(
    ["Pairs", "Peak resident MB", "Seconds"],
    [40, 400].map((count) => {
      const { megabytes, seconds } = measure(layOut(count), ours);
      return [count, megabytes.toFixed(0), seconds];
    }),
  );
}

/** The peers neither convert colours nor mask, so only pairs that need neither are set side by side. */
function agreement() {
  const pairs = PAIRS.filter((pair) => !/p3|saved|owl/.test(pair.join()));
  const folder = layOut(pairs.length, pairs);
  table(
    ["Pair", "Changed ratio", "pixelmatch 7", "pixelmatch 8", "SSIM", "ssim.js"],
    compare(folder).pairs.map((pair, i) => {
      const [a, b] = ["expected", "actual"].map((side) => onWhite(readPng(join(folder, side, pair.name))));
      const ratios = [pixelmatchYiq, pixelmatch].map((match) => match(a.data, b.data, null, a.width, a.height) / (a.width * a.height));
      const { mssim } = ssim(a, b, { windowSize: 7, downsample: false });
      return [pairs[i].join(", "), ...[pair.changedRatio, ...ratios].map((ratio) => `${(100 * ratio).toFixed(3)}%`), pair.ssim.toFixed(4), mssim.toFixed(4)];
    }),
  );
}

function onWhite(png) {
  for (let at = 0; at < png.data.length; at++) {
    png.data[at] = at % 4 === 3 ? 255 : 255 - Math.round(((255 - png.data[at]) * png.data[at | 3]) / 255);
  }
  return png;
}

const parts = { time, memory, agreement };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) parts[name]();
