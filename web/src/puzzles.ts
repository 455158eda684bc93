/** Board puzzles and word searches, as data and as sheets. */

import { type Control, call, decoded, parsed, pools } from "./call.js";
import { GridlexError } from "./error.js";
import type { Puzzle, WordSearch } from "./results.js";
import type { PuzzleOptions, WordSearchOptions } from "./wasm/options.js";

export type SheetFormat = "pdf" | "svg" | "png" | "html" | "txt" | "csv" | "json";

type Words = readonly string[];
type Sheet = Promise<Uint8Array<ArrayBuffer>>;
type One<Options> = Omit<Options, "puzzles" | "each"> & Control;

function one<T extends object>(json: Uint8Array): T {
  const lines = decoded(json);
  if (!lines.trimEnd().includes("\n")) return parsed(lines);
  const message = 'several puzzles come only as a sheet, whose format may be "json"';
  throw new GridlexError({ message, kind: "invalid" });
}

/** A board that holds the `theme` words. */
export async function puzzle(theme: Words, options: One<PuzzleOptions> = {}): Promise<Puzzle> {
  return one(await puzzle.sheet(theme, "json", options));
}

/** What `gridlex puzzle` would save in a file of this `format`. */
puzzle.sheet = (theme: Words, format: SheetFormat, options: PuzzleOptions & Control = {}): Sheet =>
  call(pools.long, "puzzle", { ...options, theme, format });

export const wordsearch = {
  /** A grid that hides the `words`. */
  async make(words: Words, options: One<WordSearchOptions> = {}): Promise<WordSearch> {
    return one(await wordsearch.sheet(words, "json", options));
  },

  /** What `gridlex wordsearch make` would save in a file of this `format`. */
  sheet(words: Words, format: SheetFormat, options: WordSearchOptions & Control = {}): Sheet {
    return call(pools.long, "wordsearch", { ...options, words, format });
  },
};
