/** What options take, and how that is sent to a worker. */

import type { Dictionary } from "./dictionary.js";

/** What a file would hold. Messages call it `name`. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What stands for a file. */
export type Source = Blob | Uint8Array | ArrayBuffer | NamedBytes;

/** As it would be typed, or its parts: `[4, 5]` for a size of `4x5`. */
export type Value = string | number | bigint | readonly Value[];

/** A file, a name such as `"classic"`, or a table such as `{ a: 1, b: 3 }`. */
export type FileValue =
  Source | Dictionary | Value | readonly Source[] | Readonly<Record<string, number>>;

/** A file that holds `content`, or its items one a line. */
export function text(content: string | readonly string[], name = "the text"): NamedBytes {
  const lines = typeof content === "string" ? content : content.join("\n");
  // The mark settles how it is decoded, whatever `encoding` says of other files.
  return { name, bytes: new TextEncoder().encode(`\ufeff${lines}`) };
}

/** `value`, with each file in it as named bytes. */
export async function sendable(name: string, value: unknown): Promise<unknown> {
  if (Array.isArray(value)) return Promise.all(value.map((item) => sendable(name, item)));
  if (value instanceof Blob) {
    return sendable("name" in value ? String(value.name) : name, await value.arrayBuffer());
  }
  if (value instanceof ArrayBuffer) return { name, bytes: new Uint8Array(value) };
  return value instanceof Uint8Array ? { name, bytes: value } : value;
}
