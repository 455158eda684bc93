import { type Control, WORDS, call, parsed, pools } from "./call.js";
import type { DictionaryInfo } from "./results.js";
import { type Source, sendable, text } from "./values.js";
import type { WordOptions } from "./wasm/options.js";

type Options = Omit<WordOptions, "dict"> & Control;

/** A word list that has been checked, with the options for reading it. Give it as `dict`. */
export class Dictionary {
  readonly [WORDS]: object;

  private constructor(
    words: object,
    /** What `gridlex dict info --json` prints. */
    readonly info: DictionaryInfo,
  ) {
    this[WORDS] = words;
  }

  /** The words of `content`, which is read as a text file would be. */
  static fromText(content: string | readonly string[], options: Options = {}): Promise<Dictionary> {
    return Dictionary.open(text(content, "the word list"), options);
  }

  /** A text list or a compiled `.glx`, or with no `file` the built-in list. */
  static async open(file?: Source, options: Options = {}): Promise<Dictionary> {
    const { signal, onNote, onProgress, ...reading } = options;
    const words = { ...reading, dict: await sendable("the word list", file) };
    const info = await call(pools.brief, "dictionary", { ...words, signal, onNote, onProgress });
    return new Dictionary(words, parsed(info));
  }
}
