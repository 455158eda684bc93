/** A game under way: its turns and its clock, which the device keeps. */

import { type Game, play, text } from "gridlex";
import { useEffect, useRef, useState } from "preact/hooks";

import { type Params, revealed } from "./link.js";
import { RULE_KEYS, rules } from "./parts/Rules.js";
import type { Words } from "./words.js";
import { recall, remember, sentence } from "./work.js";

/** The keys that a game keeps from its settings. */
export const KEPT = ["time", "common", ...RULE_KEYS];

interface Turns {
  turns: (string | null)[];
  elapsed: number;
  gaveUp: boolean;
}

const FRESH: Turns = { turns: [], elapsed: 0, gaveUp: false };

function options(params: Params, { dict, own }: Words) {
  const { board, time, common, only } = params;
  const theme = params.theme ? revealed(params.theme) : undefined;
  if (time && !(Number(time) > 0)) throw new Error("This link is damaged: its time is no number");
  const list = only && theme ? { dict: text(theme), locale: own?.locale } : { dict };
  return { ...rules(params), ...list, board, time, theme, common: Boolean(common) };
}

/** The game of a link, which is kept under `name`. Its clock runs only while it is on show. */
export function useGame(name: string, params: Params, words: Words) {
  const saved = useRef<Turns>({ ...FRESH, ...(recall(name) as Turns | null) });
  const queue = useRef(Promise.resolve());
  const [game, setGame] = useState<Game & { guess?: string | null }>();
  const [error, setError] = useState<string>();
  const [elapsed, setElapsed] = useState(saved.current.elapsed);

  const save = (changes: Partial<Turns>) => {
    remember(name, (saved.current = { ...saved.current, ...changes }));
    setElapsed(saved.current.elapsed);
  };
  /** Turns are played in order, however fast they come. */
  const step = (changes: Partial<Turns>, ...turn: [(string | null)?]) => {
    const playTurn = async () => {
      save(changes);
      const turns = [...saved.current.turns, ...(turn as Turns["turns"])];
      const next = await play({ ...options(params, words), ...saved.current, turns });
      const answer = turn.length > 0 ? next.answer : null;
      if (answer && !("refusal" in answer)) save({ turns });
      setGame({ ...next, answer, guess: turn[0] });
    };
    queue.current = queue.current.then(playTurn).catch((it: unknown) => setError(sentence(it)));
  };

  useEffect(() => step({}), []);
  const limit = Number(params.time);
  const isRunning = limit > 0 && game?.ending === null;
  useEffect(() => {
    if (!isRunning) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      // A page that was hidden or asleep gets a late tick, which is not time at play.
      const passed = document.hidden ? 0 : Math.min((now - last) / 1000, 1);
      last = now;
      save({ elapsed: saved.current.elapsed + passed });
      if (saved.current.elapsed < limit) return;
      clearInterval(timer);
      step({});
    }, 250);
    return () => clearInterval(timer);
  }, [isRunning]);

  return {
    game,
    error,
    secondsLeft: limit > 0 ? Math.max(0, Math.ceil(limit - elapsed)) : undefined,
    guess: (word: string) => step({}, word),
    hint: () => step({}, null),
    giveUp: () => step({ gaveUp: true }),
    restart: () => step(FRESH),
  };
}
