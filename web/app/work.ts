/** Work that follows a page's state, and what the device keeps. */

import { useEffect, useState } from "preact/hooks";

export interface Outcome<T> {
  /** While it is busy, this is the value before. */
  value?: T;
  error?: string;
  isBusy: boolean;
  stop: () => void;
}

/** The fields whose labels are not the names of their options. */
const LABELS = {
  minLength: "Fewest letters",
  noDiagonals: "No diagonals",
  noOverlap: "No two words cross",
  dropNames: "Leave out words with a capital",
};
const KEYS = new RegExp(`\\b(${Object.keys(LABELS).join("|")})\\b`, "g");

/** An error or a note of the library's, in the words of the site. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const text = message.replace(KEYS, (key) => `“${LABELS[key as keyof typeof LABELS]}”`);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}

/** Does `work` again whenever `inputs` change, and gives up the work before. */
export function useWork<T>(
  work: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[],
): Outcome<T> {
  const [state, setState] = useState<Outcome<T>>({ isBusy: true, stop: () => undefined });
  useEffect(() => {
    const control = new AbortController();
    const end = (outcome: Partial<Outcome<T>>) => {
      if (!control.signal.aborted) setState({ isBusy: false, stop, ...outcome });
    };
    const stop = () => {
      end({ error: "Stopped." });
      control.abort();
    };
    setState(({ value }) => ({ value, isBusy: true, stop }));
    Promise.resolve(control.signal)
      .then(work)
      .then((value) => end({ value }))
      .catch((error: unknown) => end({ error: sentence(error) }));
    return () => control.abort();
  }, inputs);
  return state;
}

/** Where storage is refused or damaged, the site works on without it. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`gridlex ${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`gridlex ${key}`, JSON.stringify(value));
  } catch {
    // As in `recall`.
  }
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function grouped(number: number, digits = 0): string {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number.toLocaleString("en", exactly);
}

export function counted(number: number, noun: string): string {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}
