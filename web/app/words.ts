/** The word list that every page uses, which the device keeps. */

import { Dictionary, type NamedBytes } from "gridlex";
import { del, get, set } from "idb-keyval";

const KEY = "gridlex words";

/** The user's own list, and how it is read. */
export interface Own {
  file: NamedBytes;
  locale?: string;
  encoding?: string;
  dropNames?: boolean;
  stems?: boolean;
}

export interface Words {
  own?: Own;
  dict: Dictionary;
  /** What reading it remarked on. */
  notes: string[];
}

export async function open(own?: Own, signal?: AbortSignal): Promise<Words> {
  const notes: string[] = [];
  const { file, ...reading } = own ?? {};
  const dict = await Dictionary.open(file, { ...reading, signal, onNote: (it) => notes.push(it) });
  return { own, dict, notes };
}

export async function kept(): Promise<Own | undefined> {
  return get<Own>(KEY).catch(() => undefined);
}

export async function keep(own?: Own): Promise<void> {
  await (own ? set(KEY, own) : del(KEY));
}

/** What a link says of the list that it was made with. The built-in one needs no word. */
export function listTag({ own, dict }: Words): string | undefined {
  return own && dict.info.fingerprint.slice(0, 8);
}
