// The usual script: pixelmatch and ssim.js with their defaults on each pair under the working folder.
import { readdirSync, writeFileSync } from "node:fs";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { ssim } from "ssim.js";
import { readPng } from "./pictures.js";

for (const name of readdirSync("expected")) {
  const [a, b] = [readPng(`expected/${name}`), readPng(`actual/${name}`)];
  const diff = new PNG({ width: a.width, height: a.height });
  const changed = pixelmatch(a.data, b.data, diff.data, a.width, a.height);
  console.log(name, changed, ssim(a, b).mssim);
  if (changed > 0) writeFileSync(`out/${name}`, PNG.sync.write(diff));
}
