import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Writes the licences, and then the service worker with the list of all that it must keep. */
function finish() {
  const licence = (name) => `${name}\n\n${readFileSync(here(`lib/licences/${name}`), "utf8")}`;
  const theirs = (name) => `${name}\n\n${readFileSync(here(`node_modules/${name}`), "utf8")}`;
  const licences = [
    ...readdirSync(here("lib/licences")).map(licence),
    ...["preact/LICENSE", "idb-keyval/LICENCE"].map(theirs),
  ];
  writeFileSync(here("dist/licences.txt"), `\ufeff${licences.join("\n\n\n")}`);

  const path = (name) => join(here("dist"), name);
  const names = readdirSync(here("dist"), { recursive: true });
  const files = names.filter((name) => statSync(path(name)).isFile()).sort();
  const hash = createHash("sha256");
  files.forEach((name) => hash.update(readFileSync(path(name))));
  const build = { id: hash.digest("hex"), files: files.map((name) => name.replaceAll("\\", "/")) };
  const worker = readFileSync(here("app/offline.js"), "utf8");
  writeFileSync(here("dist/offline.js"), `const BUILD = ${JSON.stringify(build)};\n${worker}`);
}

export default defineConfig({
  root: "app",
  base: "./",
  resolve: { alias: { gridlex: here("lib/index.js") } },
  build: { outDir: "../dist", emptyOutDir: true },
  plugins: [{ name: "finish", apply: "build", writeBundle: finish }],
});
