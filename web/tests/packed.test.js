import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { build, createServer } from "vite";

import { WEB, browser, command, host } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "gridlex-"));
after(() => rmSync(root, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" });
const write = (name, content) => writeFileSync(join(root, name), content);

write("package.json", '{ "type": "module" }');
const packed = run("npm", "pack", "--silent", "--ignore-scripts", WEB).trim();
run("npm", "install", "--silent", "--offline", "--no-audit", `./${packed}`);

const BATCH = `import { batch } from "gridlex";
const { sum } = (await batch({ boards: 5000, seed: 1, threads: 2 })).score;`;
const { sum } = JSON.parse(command(["batch", "--boards=5000", "--seed=1", "--json"])).score;

test("the packed file runs a batch in Node, which then ends", () => {
  assert.equal(run("node", "--input-type=module", "-e", `${BATCH} console.log(sum)`), `${sum}\n`);
});

test("the manual's example passes its types, and runs", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(WEB, "../docs/web.md"), "utf8"));
  write("example.ts", `${example}\n// @ts-expect-error\nawait solve("te/ax", { minLenght: 4 });`);
  const tsc = join(WEB, "node_modules/typescript/bin/tsc");
  run("node", tsc, "--noEmit", "--strict", "--module", "nodenext", "example.ts");
  write("example.js", example);
  assert.match(run("node", "example.js"), /^replastering /);
});

test("it runs a batch in a Vite page, built or served", async (t) => {
  write("index.html", '<script type="module" src="main.js"></script>');
  write("main.js", `${BATCH} document.body.append(sum);`);
  const config = { root, base: "./", configFile: false, logLevel: "error" };
  await build(config);
  const [site, chromium] = [await host(join(root, "dist")), await browser()];
  const server = await (await createServer({ ...config, server: { port: 0 } })).listen();
  t.after(() => Promise.all([site.close(), chromium.close(), server.close()]));
  for (const url of [site.url, server.resolvedUrls.local[0]]) {
    const page = await chromium.newPage();
    await page.goto(url);
    await page.getByText(String(sum)).waitFor({ timeout: 60_000 });
  }
});
