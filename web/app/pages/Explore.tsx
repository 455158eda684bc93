/** Asking for score distributions and record boards. */

import { type Progress, batch, cores, load, search } from "gridlex";
import { useEffect, useRef, useState } from "preact/hooks";

import type { PageProps } from "../App.js";
import { type Params, pick } from "../link.js";
import { Choice, type Form, Line, Switch, Tick, linkForm } from "../parts/Fields.js";
import { DRAW_KEYS, DrawFields, GameChoice, MoreRules, RULE_KEYS } from "../parts/Rules.js";
import { drawing, rules } from "../parts/Rules.js";
import { Problem, Waiting } from "../parts/Status.js";
import { sentence } from "../work.js";
import { type Finding, Findings } from "./Findings.js";

const SETTINGS = [...DRAW_KEYS, ...RULE_KEYS];
/** The key of a setting of the second batch. */
const second = (key: string) => `${key}2`;
const OWN_KEYS = ["job", "boards", "compare", "time", "word"];
export const EXPLORE_KEYS = [...OWN_KEYS, ...SETTINGS, ...SETTINGS.map(second)];

const JOBS = [
  ["", "Scores"],
  ["search", "Records"],
] as const;
const COUNTS = [
  ["100k", "100,000"],
  ["", "1 million"],
  ["10M", "10 million"],
  ["100M", "100 million"],
  ["1G", "1 billion"],
] as const;
const TIMES = [
  ["", "10 seconds"],
  ["60", "1 minute"],
  ["600", "10 minutes"],
  ["3600", "1 hour"],
] as const;

/** What was last found stays while other pages are looked at. */
let lastFound: Finding[] = [];

function renamed(params: Params, name: (key: string) => string): Params {
  return Object.fromEntries(Object.entries(params).map(([key, value]) => [name(key), value]));
}

export function Explore({ params, words }: PageProps) {
  const form = linkForm("explore", params);
  const other: Form = {
    params: renamed(pick(params, SETTINGS.map(second)), (key) => key.slice(0, -1)),
    change: (it, typed) => form.change(renamed(it, second), typed),
  };
  const isSearch = Boolean(params.job);
  const forms = params.compare && !isSearch ? [form, other] : [form];

  const [found, setFound] = useState(lastFound);
  const [error, setError] = useState<string>();
  const [shares, setShares] = useState<number[]>();
  const running = useRef<AbortController>(undefined);
  const results = useRef<HTMLElement>(null);
  lastFound = found;
  useEffect(() => () => running.current?.abort(), []);

  const begin = () => {
    running.current?.abort();
    setError(undefined);
    results.current?.scrollIntoView({ block: "nearest" });
    return (running.current = new AbortController());
  };
  const run = async (event: Event) => {
    event.preventDefault();
    const control = begin();
    const [findings, done]: [Finding[], number[]] = [[], forms.map(() => 0)];
    setFound([]);
    setShares(done);
    const each = async ({ params: its }: Form, index: number) => {
      const name = forms.length > 1 ? "AB"[index] : "These boards";
      const onResult = (result: Finding["result"]) => {
        findings[index] = { name, result, rules: pick(its, RULE_KEYS) };
        setFound(findings.filter(Boolean));
      };
      const onProgress = ({ share }: Progress) =>
        setShares([...done.fill(share ?? 0, index, index + 1)]);
      const watched = { dict: words.dict, signal: control.signal, onResult, onProgress };
      const options = { ...drawing(its), ...rules(its), ...watched };
      const threads = Math.max(1, Math.floor(cores / forms.length));
      const word = params.word?.split(/[\s,]+/).filter(Boolean);
      onResult(
        await (isSearch
          ? search({ ...options, time: params.time ?? 10, word })
          : batch({ ...options, boards: params.boards ?? "1M", threads })),
      );
    };
    await Promise.all(forms.map(each)).catch((error: unknown) => {
      if (!control.signal.aborted) setError(sentence(error));
      control.abort();
    });
    if (running.current === control) setShares(undefined);
  };
  const open = async (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    const { signal } = begin();
    setShares(undefined);
    const each = async (file: File): Promise<Finding> => {
      const result = await load(file, { signal });
      if (result.format === "gridlex-batch" || result.format === "gridlex-search") {
        return { name: file.name, result };
      }
      throw new Error(`Only batches and searches are shown here, and ${file.name} is neither`);
    };
    if (files.length > 2) return setError("Open one file, or two to compare.");
    await Promise.all(files.map(each)).then(setFound, (it: unknown) => setError(sentence(it)));
  };

  return (
    <div class="explore">
      <form class="card" onSubmit={(event) => void run(event)} aria-label="Boards">
        <Switch form={form} name="job" label="Look for" choices={JOBS} />
        {forms.map((its, index) => (
          <fieldset>
            <legend class={forms.length > 1 ? "" : "unseen"}>Boards {"AB"[index]}</legend>
            <div class="fields">
              <DrawFields form={its} usual={isSearch ? "Any letters" : undefined} />
              <GameChoice form={its} />
            </div>
            <MoreRules form={its} draws />
          </fieldset>
        ))}
        <div class="fields">
          {isSearch ? (
            <>
              <Choice form={form} name="time" label="Search for" choices={TIMES} />
              <Line form={form} name="word" label="Must hold" />
            </>
          ) : (
            <>
              <Choice form={form} name="boards" label="Boards to solve" choices={COUNTS} />
              <Tick form={form} name="compare" label="Compare two" />
            </>
          )}
        </div>
        <div class="actions">
          <button class="main">Start</button>
          <label class="button">
            Open saved results
            <input
              class="unseen"
              type="file"
              multiple
              onChange={(event) => void open(event.currentTarget)}
            />
          </label>
        </div>
      </form>
      <section class="card" aria-label="Results" ref={results}>
        <Problem>{error}</Problem>
        {shares && (
          <Waiting
            share={shares.reduce((sum, it) => sum + it) / shares.length}
            onStop={() => running.current?.abort()}
          >
            {found.length > 0 ? "Solving…" : "Building the tables…"}
          </Waiting>
        )}
        {found.length === 0 && !shares && !error && (
          <p class="hint">
            {isSearch
              ? "Look for the board with the highest score, on every core of this device."
              : "Solve random boards by the million, and watch their scores take shape."}
          </p>
        )}
        <Findings found={found} words={words} />
      </section>
    </div>
  );
}
