// What the benchmarks share: the real screenshots, the product, and Markdown tables.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PNG } from "pngjs";

export const here = import.meta.dirname;
export const screenshots = resolve(process.env.PORTPROOF_SHARED ?? join(here, "../../../shared"), "screenshots");
export const work = join(here, "../../.cache/visual");
export const portproof = process.env.PORTPROOF;

export const readPng = (file) => PNG.sync.read(readFileSync(file));

/** The result of `vrt compare` on the folders `expected` and `actual` under this one. */
export function compare(folder, ...flags) {
  const args = ["vrt", "compare", "expected", "actual", "--out", "out", "--json", ...flags];
  const run = spawnSync(portproof, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.status > 1) throw new Error(run.stderr);
  return JSON.parse(run.stdout);
}

export function table(heads, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(line), ""].join("\n"));
}
