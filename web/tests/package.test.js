import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import * as gridlex from "gridlex";

import { WEB, command } from "./support.js";

const { Dictionary, batch, generate, load, play, puzzle, search, solve, wordsearch } = gridlex;

const cwd = mkdtempSync(join(tmpdir(), "gridlex-"));
after(() => rmSync(cwd, { recursive: true }));

const SMALL = readFileSync(join(WEB, "../corpora/words.txt"), "utf8");
const RUSSIAN = "Кот\nток\nмост\nтом\nёж\nсто\nкто\nкосмос\nсок\nскот\n";
writeFileSync(join(cwd, "small.txt"), SMALL);
writeFileSync(join(cwd, "ru.txt"), RUSSIAN);
const small = await Dictionary.fromText(SMALL);
const russian = await Dictionary.fromText(RUSSIAN, { locale: "ru" });

function flags(options) {
  const lists = new Map([
    [small, ["--dict", "small.txt"]],
    [russian, ["--dict", "ru.txt", "--locale", "ru"]],
  ]);
  const flag = (key) => `--${key.replace(/[A-Z]/g, (it) => `-${it.toLowerCase()}`)}`;
  const each = ([key, it]) => lists.get(it) ?? (it === true ? flag(key) : `${flag(key)}=${it}`);
  return Object.entries(options).flatMap(each);
}

const outsideRun = (result) => ({ ...result, run: null });
const printed = (words, options) => command([...words, ...flags(options), "--json"], { cwd });
const theirs = (words, options) => outsideRun(JSON.parse(printed(words, options)));

const SETTINGS = [
  ["pers/latg/sine/ters", {}],
  ["qi*/zet/[a|o]ns", { rules: "ruzzle", bonuses: "tw . ./. dl ./. . dw" }],
  ["teas/rino/dlep", { dict: small, wrap: true, noDiagonals: true, qu: true }],
  ["bananas/tretied/sonrise/lampost/edition", { dict: small, reuse: true, maxLength: 6 }],
  ["кот/мсё/тож", { dict: russian, minLength: 2, values: "scrabble" }],
];

for (const [board, rules] of SETTINGS) {
  test(`the package and the command agree under the rules of ${board}`, async () => {
    assert.equal(gridlex.toJson(await solve(board, rules)), printed(["solve", board], rules));

    const rows = board.replace(/\[.*?]/g, "x").split("/");
    const drawn = { ...rules, size: `${rows.length}x${rows[0].length}`, seed: 7 };
    const few = { ...drawn, find: 5, words: "1-" };
    const lines = command(["generate", ...flags(few)], { cwd }).trim();
    assert.deepEqual(await generate(few), lines.split("\n"));

    const many = { ...drawn, boards: 30_000, tileStats: true, wordStats: true };
    const summary = theirs(["batch"], many);
    assert.deepEqual(outsideRun(await batch({ ...many, threads: 1 })), summary);
    assert.deepEqual(outsideRun(await batch({ ...many, threads: 2 })), summary);

    const budget = { ...drawn, evaluations: 20_000 };
    assert.deepEqual(outsideRun(await search(budget)), theirs(["search"], budget));
  });
}

test("SIMD128 agrees with the reference in lanes of every width, under every rule", async () => {
  const all = [
    {},
    { scoring: "word-hunt", qu: true },
    { values: "scrabble" },
    { alphabet: "aeiostnr*[a|d][th]" },
    { alphabet: "aeiostnrl*", rules: "ruzzle", maxLength: 5 },
    { wrap: true },
    { noDiagonals: true, values: "scrabble" },
    { reuse: true },
  ];
  for (const [rows, cols] of [
    [1, 7],
    [4, 4],
    [5, 6],
    [8, 8],
  ]) {
    const row = (mark) => [mark, ...Array(cols - 1).fill(".")].join(" ");
    const bonuses = Array.from({ length: rows }, (_, it) => row(it % 2 ? "tl" : "dw")).join("/");
    const withBonuses = { values: "scrabble", bonuses: rows > 1 ? bonuses : `${bonuses}/` };
    for (const rules of [...all, withBonuses]) {
      const boards = rules.alphabet && rows > 4 ? 20 : 300;
      const options = { weights: rules.alphabet ? undefined : "dictionary", ...rules };
      const run = (strategy) =>
        batch({
          ...options,
          size: [rows, cols],
          dict: small,
          seed: 3,
          boards,
          wordStats: true,
          strategy,
        });
      const [fast, plain] = await Promise.all([run("lockstep-128"), run("reference")]);
      assert.equal(fast.run.strategy, "lockstep-128");
      assert.ok(plain.score.sum > 0);
      assert.deepEqual(outsideRun(fast), outsideRun(plain), JSON.stringify([rows, rules]));
    }
  }
});

test("puzzles and their sheets are the command's", async () => {
  const words = ["otter", "heron"];
  assert.deepEqual(
    outsideRun(await puzzle(words, { seed: 1 })),
    theirs(["puzzle", ...words], { seed: 1 }),
  );
  assert.deepEqual(
    outsideRun(await wordsearch.make(words, { seed: 1, level: "easy" })),
    theirs(["wordsearch", "make", ...words], { seed: 1, level: "easy" }),
  );
  const pdf = await puzzle.sheet(words, "pdf", { seed: 1 });
  assert.equal(new TextDecoder().decode(pdf.slice(0, 5)), "%PDF-");
});

test("a game is its turns", async () => {
  const options = {
    board: "te/ax",
    dict: await Dictionary.fromText(["tea", "eat", "axe"]),
    time: 60,
  };
  const game = await play({ ...options, turns: ["TEA", null, "tea"] });
  assert.deepEqual([game.score, game.maximum, game.missed], [1, 3, null]);
  assert.deepEqual(game.answer, { refusal: "already found" });
  const over = await play({ ...options, turns: ["tea"], elapsed: 60 });
  assert.deepEqual([over.ending, over.missed.map((it) => it.word)], ["time-up", ["axe", "eat"]]);
});

test("bad input rejects with the library's kind, and names the key", async () => {
  const cases = [
    [() => solve("ab/c"), "invalid", /row/],
    [() => solve("te/ax", { minLength: "some" }), "invalid", /minLength/],
    [() => solve("te/ax", { min_length: 4 }), "invalid", /no option "min_length"/],
    [() => solve("te/ax", { dict: "words.txt" }), "io", /give a Blob/],
    [() => batch({ size: 9, threads: 2 }), "limit", /64 cells/],
    [() => batch({ threads: -1 }), "invalid", /threads/],
    [() => batch({ out: "a.json" }), "invalid", /no option "out"/],
    [() => Dictionary.open(new Uint8Array([0x63, 0xe9, 0x0a])), "invalid", /its encoding/],
    [() => puzzle(["jackdaws", "sphinx", "quartz"], { size: 4 }), "invalid", /cannot fit/],
  ];
  for (const [call, kind, message] of cases) {
    await assert.rejects(call, { name: "GridlexError", kind, message });
  }
});

test("long work shows what it has, stops when told, and leaves a result that the command opens", async () => {
  for (const threads of [1, 2]) {
    const control = new AbortController();
    const seen = { shares: [] };
    const running = batch({
      boards: 1e12,
      seed: 1,
      dict: small,
      threads,
      signal: control.signal,
      onProgress: ({ share }) => seen.shares.push(share),
      onResult: (result) => (seen.result = result).boards > 1e6 && control.abort(),
    });
    await assert.rejects(running, { name: "AbortError" });
    assert.ok(seen.result.partial && seen.shares.at(-1) > seen.shares[0]);
    writeFileSync(join(cwd, "stopped.json"), gridlex.toJson(seen.result));
    assert.equal(theirs(["merge", "stopped.json"], { partial: true }).boards, seen.result.boards);
  }
  assert.equal((await batch({ boards: 10 })).boards, 10);
});

test("a timed search pools its workers", async () => {
  const records = await search({ size: 3, time: 1, dict: small, seed: 5 });
  assert.equal(records.config.seeds.length, gridlex.cores);
  assert.equal((await solve(records.top[0].board, { dict: small })).score, records.top[0].score);
});

test("every saved batch and search opens, and a changed one does not", async () => {
  const folder = join(WEB, "../tests/samples");
  const names = readdirSync(folder).filter((name) => /^(batch|search).*json$/.test(name));
  assert.ok(names.length >= 4);
  for (const name of names) {
    const json = readFileSync(join(folder, name));
    assert.deepEqual((await load(json)).top, JSON.parse(json).top, name);
  }
  const changed = gridlex
    .toJson(await batch({ boards: 10, seed: 1 }))
    .replace('"seed":"1"', '"seed":"2"');
  await assert.rejects(load(gridlex.text(changed)), { kind: "damaged" });
});
