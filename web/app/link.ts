/** The state that lives in the link: `#/page?key=value`. */

import { useEffect, useState } from "preact/hooks";

export type Params = Readonly<Record<string, string | undefined>>;

export interface Route {
  page: string;
  params: Params;
}

/** A longer value is kept in the history alone, since browsers and messages cut long links. */
const LONGEST = 6000;
/** Keystrokes that are closer than this are one step of Back. */
const TYPING_MS = 1500;

export function href(page: string, params: Params = {}): string {
  const given = Object.entries(params).filter(([, it]) => it && it.length <= LONGEST);
  const query = new URLSearchParams(given as string[][]).toString().replaceAll("%2F", "/");
  return `#/${page}${query && "?"}${query}`;
}

export function fitsLink(params: Params): boolean {
  return Object.values(params).every((it) => !it || it.length <= LONGEST);
}

function current(): Route {
  const [, page, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash)!;
  const params = Object.fromEntries(new URLSearchParams(query));
  return { page: page || "solve", params: (history.state as Params | null) ?? params };
}

let lastTyped = 0;

/** Goes to a page. What was `typed` just after other typing takes the place of that. */
export function go(page: string, params: Params, typed = false): void {
  const replaces = typed && Date.now() - lastTyped < TYPING_MS;
  const given = Object.fromEntries(Object.entries(params).filter(([, it]) => it));
  lastTyped = typed ? Date.now() : 0;
  const state = fitsLink(given) ? null : given;
  history[replaces ? "replaceState" : "pushState"](state, "", href(page, given));
  dispatchEvent(new Event("popstate"));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("popstate", follow);
    follow();
    return () => removeEventListener("popstate", follow);
  }, []);
  return route;
}

/** Only these `keys` of `params`. */
export function pick(params: Params, keys: readonly string[]): Params {
  return Object.fromEntries(keys.filter((key) => params[key]).map((key) => [key, params[key]]));
}

/** Words in a form that does not give them away at a glance. */
export function hidden(words: readonly string[]): string {
  const bytes = new TextEncoder().encode(words.join(" "));
  return btoa(String.fromCharCode(...bytes)).replaceAll("=", "");
}

export function revealed(text: string): string[] {
  try {
    const bytes = Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).split(" ");
  } catch {
    throw new Error("This link is damaged: its theme words cannot be read. Ask for it again.");
  }
}
