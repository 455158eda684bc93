export { type Turns, generate, layout, play, solve } from "./boards.js";
export { type Control, type Progress, toJson } from "./call.js";
export { Dictionary } from "./dictionary.js";
export { type ErrorKind, GridlexError } from "./error.js";
export { type JobControl, batch, cores, load, merge, search } from "./jobs.js";
export { type SheetFormat, puzzle, wordsearch } from "./puzzles.js";
export type * from "./results.js";
export { type FileValue, type NamedBytes, type Source, type Value, text } from "./values.js";
export type * from "./wasm/options.js";
