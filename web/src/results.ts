/** The JSON of the results, which the manual describes key by key. */

/** A row and a column, from 0. */
export type Cell = [row: number, col: number];

export interface FoundWord {
  word: string;
  points: number;
  path: Cell[];
  /** If the path has a wildcard or an either-or tile, what each of its cells stands for. */
  letters?: string[];
}

export interface Config {
  size: string;
  letters?: Record<string, unknown>;
  rules: { min_length: number; max_length: number; scoring: string; [key: string]: unknown };
  dictionary: { fingerprint: string; words: number };
  [key: string]: unknown;
}

interface Result<Format extends string> {
  format: `gridlex-${Format}`;
  version: number;
  config: Config;
}

export interface DictionaryInfo {
  words: number;
  fingerprint: string;
  alphabet: string;
  longest: number;
}

export interface Solved extends Result<"solve"> {
  board: string;
  score: number;
  words: FoundWord[];
}

/** What a cell shows. */
export interface Face {
  /** As a word spells it. A blank has none. */
  tile: string | null;
  /** As it is printed. */
  text: string;
  value: string | null;
  bonus: "DL" | "TL" | "DW" | "TW" | null;
  /** The cells that a path can step to, numbered along the rows from 0. */
  neighbours: number[];
}

export interface Layout {
  rows: number;
  cols: number;
  /** Along the rows. A board of over 2,500 cells has none. */
  faces: Face[] | null;
}

export interface GameWord extends FoundWord {
  common: boolean;
  theme: boolean;
  /** Whether it lies outside the maximum. */
  bonus: boolean;
}

export interface Game {
  board: string;
  cols: number;
  faces: Face[];
  score: number;
  maximum: number;
  bonus: number;
  /** How many theme words it has. */
  theme: number;
  hints: number;
  lengths: { min: number; max: number; found: number; possible: number }[];
  found: GameWord[];
  /** Only after the end. */
  missed: GameWord[] | null;
  ending: "no-words" | "won" | "gave-up" | "time-up" | null;
  /** The answer to the last turn. */
  answer: { word: string } | { refusal: string } | { hint: string; length: number } | null;
}

export interface Distribution {
  sum: number;
  mean: number;
  mean_interval: [number, number] | null;
  stddev: number | null;
  min: number;
  max: number;
  percentiles: [percent: number, value: number][];
  histogram: [value: number, boards: number][];
}

export interface RankedBoard {
  board: string;
  score: number;
  words: number;
}

export interface Run {
  seconds: number;
  boards_per_second: number | null;
  strategy: string;
  [key: string]: unknown;
}

export interface Summary extends Result<"batch"> {
  partial: boolean;
  boards: number;
  score: Distribution;
  words: Distribution;
  top: (RankedBoard & { index: number })[];
  run: Run;
  [key: string]: unknown;
}

export interface Records extends Result<"search"> {
  top: (RankedBoard & { found_by: number })[];
  evaluated: number;
  restarts: number;
  exact: boolean;
  run: Run;
}

/** Any result that the command saves. */
export type Saved = Summary | Records | Result<"tail" | "prove" | "dice-design">;

export interface Puzzle extends Result<"puzzle"> {
  board: string;
  score: number;
  theme: FoundWord[];
  required: FoundWord[];
  bonus: FoundWord[];
}

export interface WordSearch {
  format: "gridlex-wordsearch-make";
  version: number;
  config: { seed: string; size: string; directions: string[]; title: string | null };
  grid: string[];
  cells: (string | null)[][];
  words: { word: string; orientation: string; row: number; col: number; text: string }[];
}
