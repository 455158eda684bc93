/** Solving, generating and playing boards. */

import { type Control, call, decoded, parsed, pools } from "./call.js";
import type { Game, Layout, Solved } from "./results.js";
import type { GenerateOptions, PlayOptions, SolveOptions } from "./wasm/options.js";

/** Every word on `board`, with its points and its path. */
export async function solve(board: string, options: SolveOptions & Control = {}): Promise<Solved> {
  return parsed(await call(pools.brief, "solve", { ...options, board }));
}

/** The cells of `board`, for drawing it. */
export async function layout(board: string, options: SolveOptions & Control = {}): Promise<Layout> {
  return parsed(await call(pools.brief, "faces", { ...options, board }));
}

/** The lines that `gridlex generate` prints. */
export async function generate(options: GenerateOptions & Control = {}): Promise<string[]> {
  const lines = decoded(await call(pools.long, "generate", { ...options }));
  return lines.split("\n").slice(0, -1);
}

/** All that has happened in a game. */
export interface Turns {
  /** Each is a guess, or `null` for a hint. */
  turns?: readonly (string | null)[];
  /** In seconds. */
  elapsed?: number;
  gaveUp?: boolean;
}

/** A game after its turns. It keeps no state: give the same board or seed again, with more turns. */
export async function play(options: PlayOptions & Turns & Control = {}): Promise<Game> {
  return parsed(await call(pools.brief, "play", { ...options }));
}
