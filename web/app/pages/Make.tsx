/** A puzzle or a word search from one's own words. Its link makes the same one again. */

import { type SheetFormat, puzzle, text, wordsearch } from "gridlex";
import { useEffect, useMemo, useState } from "preact/hooks";

import type { PageProps } from "../App.js";
import { type Params, fitsLink, hidden, href, pick } from "../link.js";
import { AS_TYPED, Choice, type Form, Line, Switch, Tick, linkForm } from "../parts/Fields.js";
import { GameChoice, MoreRules, RULE_KEYS, rules } from "../parts/Rules.js";
import { Problem, Share, Waiting } from "../parts/Status.js";
import { type Words, listTag } from "../words.js";
import { download, sentence, useWork } from "../work.js";

const OWN_KEYS = ["kind", "title", "words", "size", "cover", "level", "shape", "noOverlap"];
export const MAKE_KEYS = [...OWN_KEYS, "paper", "largePrint", "seed", ...RULE_KEYS];

const KINDS = [
  ["", "Board puzzle"],
  ["search", "Word search"],
] as const;
const LEVELS = [
  ["easy", "Across and down"],
  ["medium", "Diagonals too"],
  ["", "All eight"],
] as const;
const SHAPES = ["", "circle", "diamond", "heart", "hexagon", "star", "triangle"].map(
  (it) => [it, it ? it[0].toUpperCase() + it.slice(1) : "Rectangle"] as const,
);
const PAPERS = [
  ["", "A4"],
  ["letter", "Letter"],
] as const;

/** The options of the library for the puzzle of a link. */
function options(params: Params, { dict, own }: Words) {
  const { title, size, seed, paper, level, shape } = params;
  const from = text(params.words ?? "", "your words");
  const both = { from, title, size, seed, paper, largePrint: Boolean(params.largePrint) };
  return params.kind
    ? { ...both, level, shape, noOverlap: Boolean(params.noOverlap), locale: own?.locale }
    : { ...both, ...rules(params), cover: Boolean(params.cover), dict };
}

function sheet(params: Params, words: Words, format: SheetFormat, more: object) {
  const { sheet } = params.kind ? wordsearch : puzzle;
  return sheet([], format, { ...options(params, words), ...more });
}

/** The link that plays a board puzzle. */
async function game(params: Params, words: Words, signal: AbortSignal): Promise<Params> {
  const { board, theme } = await puzzle([], { ...options(params, words), signal });
  return {
    board,
    ...pick(params, ["title", ...RULE_KEYS]),
    theme: hidden(theme.map((it) => it.word)),
    ...(params.cover ? { only: "1" } : { common: words.own ? "" : "1", list: listTag(words) }),
  };
}

export function Make({ params, words }: PageProps) {
  const style = linkForm("make", params);
  // The seed makes it a puzzle, so any change to what was asked for takes the seed away.
  const change: Form["change"] = (it, typed) => style.change({ seed: "", ...it }, typed);
  const form = { params, change };
  const make = (event: Event) => {
    event.preventDefault();
    change({ seed: String(1 + Math.floor(Math.random() * 1e9)) });
  };
  return (
    <div class="make">
      <form class="card" onSubmit={make} aria-label="Puzzle">
        <Switch form={form} name="kind" label="Kind" choices={KINDS} />
        <p class="hint">
          {params.kind
            ? "Your words lie in straight lines, among filler."
            : "Your words wind through touching tiles, as in Boggle."}
        </p>
        <Line form={form} name="title" label="Title" />
        <label>
          Your words, one on each line
          <textarea
            {...AS_TYPED}
            required
            rows={6}
            dir="auto"
            value={params.words ?? ""}
            onInput={(event) => change({ words: event.currentTarget.value }, true)}
          />
        </label>
        <div class="fields">
          <Line form={form} name="size" label="Size" hint="To fit" />
          {params.kind ? (
            <>
              <Choice form={form} name="level" label="Directions" choices={LEVELS} />
              <Choice form={form} name="shape" label="Shape" choices={SHAPES} />
            </>
          ) : (
            <GameChoice form={form} />
          )}
          <Choice form={style} name="paper" label="Paper" choices={PAPERS} />
        </div>
        <div class="ticks">
          {params.kind ? (
            <Tick form={form} name="noOverlap" label="No two words cross" />
          ) : (
            <Tick form={form} name="cover" label="My words fill the board" />
          )}
          <Tick form={style} name="largePrint" label="Large print" />
        </div>
        {!params.kind && <MoreRules form={form} />}
        <button class="main">{params.seed ? "Make another" : "Make it"}</button>
      </form>
      <section class="card" aria-label="Sheet">
        {params.seed ? (
          <Sheet params={params} words={words} />
        ) : (
          <p class="hint">Your sheet appears here, to print with its key or to share.</p>
        )}
      </section>
    </div>
  );
}

function Sheet({ params, words }: PageProps) {
  const [hasKey, setHasKey] = useState(false);
  const [asked, setAsked] = useState<{ format: "pdf" | "html" }>();
  const made = useWork(
    async (signal) => {
      const notes = new Set<string>();
      const more = { key: hasKey, signal, onNote: (note: string) => notes.add(note) };
      const svg = await sheet(params, words, "svg", more);
      return { svg, notes, game: params.kind ? undefined : await game(params, words, signal) };
    },
    [params, hasKey],
  );
  const saving = useWork(
    async (signal) => {
      if (!asked) return;
      const bytes = await sheet(params, words, asked.format, { key: true, signal });
      if (asked.format === "html") print(new TextDecoder().decode(bytes));
      else download(`${params.title ?? "puzzle"}.pdf`, "application/pdf", bytes);
    },
    [asked],
  );
  const svg = made.value?.svg;
  const url = useMemo(() => svg && URL.createObjectURL(new Blob([svg], SVG)), [svg]);
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);

  if (!made.value) {
    return made.isBusy ? (
      <Waiting onStop={made.stop}>Fitting your words…</Waiting>
    ) : (
      <Problem>{made.error}</Problem>
    );
  }
  const { game: played, notes } = made.value;
  const busy = [made, saving].find((it) => it.isBusy);
  return (
    <>
      <div class="actions" ref={reveal}>
        <button type="button" class="main" onClick={() => setAsked({ format: "html" })}>
          Print
        </button>
        <button type="button" onClick={() => setAsked({ format: "pdf" })}>
          Save PDF
        </button>
        {played && (
          <a class="button" href={href("play", played)}>
            Play it
          </a>
        )}
        {played ? (
          <Share hash={href("play", played)}>Copy link to play</Share>
        ) : (
          fitsLink(params) && <Share hash={href("make", params)} />
        )}
        <label class="tick">
          <input type="checkbox" checked={hasKey} onChange={() => setHasKey(!hasKey)} />
          Show the key
        </label>
      </div>
      {busy && (
        <Waiting after={300} onStop={busy.stop}>
          Setting the sheet…
        </Waiting>
      )}
      <Problem>{saving.error}</Problem>
      {[...notes].map((note) => (
        <p class="notice">{sentence(note)}</p>
      ))}
      <img class="sheet" src={url} alt={`The sheet${hasKey ? " and its key" : ""}`} />
    </>
  );
}

const SVG = { type: "image/svg+xml" };

/** On a phone the sheet is below the form, out of sight. */
function reveal(element: HTMLElement | null): void {
  element?.parentElement?.scrollIntoView({ block: "nearest" });
}

function print(html: string): void {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { title: "Sheet", srcdoc: html });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.className = "unseen";
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
