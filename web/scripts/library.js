// Builds the package into `lib`: the WebAssembly modules, their types, and the TypeScript over them.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** What a program prints. */
function run(program, ...args) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, args, { encoding: "utf8", stdio, maxBuffer: 1 << 26 }).trim();
}

if (!existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET))) {
  run("rustup", "target", "add", TARGET);
}
const build = ["--locked", "--package", "gridlex-wasm", "--profile", "wasm", "--target", TARGET];
const modules = run("cargo", "build", ...build, "--message-format", "json-render-diagnostics")
  .split("\n")
  .flatMap((line) => JSON.parse(line).executable ?? []);
const tool = ["--locked", "--package", "gridlex-bindings", "--config", "profile.dev.opt-level=0"];
run("cargo", "run", ...tool, "src/wasm", ...modules);

const full = await import("../src/wasm/full.js");
full.initSync({ module: readFileSync("src/wasm/full_bg.wasm") });
writeFileSync("src/wasm/options.ts", full.call("declarations", {}));

rmSync("lib", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
cpSync("src/wasm", "lib/wasm", { recursive: true, filter: (path) => !path.endsWith(".ts") });
cpSync("../corpora/licences", "lib/licences", { recursive: true });
cpSync("dejavu-licence.txt", "lib/licences/dejavu.txt");
for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) {
  cpSync(join("..", name), join("lib/licences", name));
}
