// Times `batch` in Node and in Chromium against the native 128-bit back end, in alternating turns.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { batch } from "gridlex";
import { build } from "vite";

import { WEB, browser, command, host } from "../tests/support.js";

const TURNS = 5;
const BOARDS = 3_000_000;

const root = mkdtempSync(join(WEB, "node_modules/.bench-"));
writeFileSync(join(root, "index.html"), '<script type="module" src="main.js"></script>');
writeFileSync(join(root, "main.js"), 'import { batch } from "../../lib"; window.batch = batch;');
await build({ root, base: "./", configFile: false, logLevel: "error" });
const [site, chromium] = [await host(join(root, "dist")), await browser()];
const page = await chromium.newPage();
await page.goto(site.url);

const native = ({ boards, seed, threads }) => {
  const flags = [`--boards=${boards}`, `--seed=${seed}`, `--threads=${threads}`, "--json"];
  return JSON.parse(
    command(["batch", "--strategy=lockstep-128", ...flags], { flags: ["--release"] }),
  );
};
const places = {
  native,
  Node: batch,
  Chromium: (it) => page.evaluate((it) => window.batch(it), it),
};

const rates = {};
// The first turn builds the tables, and is not counted.
for (let turn = 0; turn <= TURNS; turn++) {
  const sums = new Set();
  for (const [name, run] of Object.entries(places)) {
    for (const threads of [1, 2]) {
      const started = performance.now();
      sums.add((await run({ boards: BOARDS, seed: turn, threads })).score.sum);
      const rate = (1000 * BOARDS) / (performance.now() - started);
      if (turn > 0) (rates[name + threads] ??= []).push(rate);
    }
  }
  if (sums.size > 1) throw new Error(`the scores differ: ${[...sums]}`);
}
const median = (all) => all.toSorted((a, b) => a - b)[all.length >> 1];
const ratio = (a, b) => median(rates[a].map((it, turn) => it / rates[b][turn])).toFixed(2);
const row = (name) => ({
  name,
  "boards a second": Math.round(median(rates[name + 1])),
  "against native": ratio(name + 1, "native1"),
  "two against one": ratio(name + 2, name + 1),
});
console.table(Object.keys(places).map(row));
await Promise.all([site.close(), chromium.close()]);
rmSync(root, { recursive: true });
