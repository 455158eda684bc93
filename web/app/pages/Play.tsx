/** Choosing a game. Once it is dealt, its board is in the link. */

import { play } from "gridlex";
import { useState } from "preact/hooks";

import type { PageProps } from "../App.js";
import { KEPT } from "../game.js";
import { type Params, go, pick } from "../link.js";
import { Choice, Tick, linkForm } from "../parts/Fields.js";
import { DRAW_KEYS, DrawFields, GameChoice, MoreRules, drawing, rules } from "../parts/Rules.js";
import { Problem, Waiting } from "../parts/Status.js";
import { listTag } from "../words.js";
import { useWork } from "../work.js";
import { Round } from "./Round.js";

export const PLAY_KEYS = ["board", "title", "theme", "only", ...DRAW_KEYS, ...KEPT];

const TIMES = [
  ["", "No clock"],
  ["60", "1 minute"],
  ["180", "3 minutes"],
  ["300", "5 minutes"],
] as const;

export function Play({ params, words }: PageProps) {
  if (!params.board) return <Menu params={params} words={words} />;
  const game = JSON.stringify([words.dict.info.fingerprint, pick(params, PLAY_KEYS)]);
  return <Round key={game} name={game} params={params} words={words} />;
}

function Menu({ params, words }: PageProps) {
  const form = linkForm("play", params);
  const [wanted, setWanted] = useState<{ settings: Params; seed?: number; title?: string }>();
  const today = new Date();
  const day = today.toLocaleDateString("en-GB", { dateStyle: "long" });

  const dealing = useWork(
    async (signal) => {
      if (!wanted) return;
      const { settings, seed, title } = wanted;
      const hasDice = !words.own && !settings.size && !settings.shape && !settings.bonuses;
      const letters = settings.letters ?? (hasDice ? "new" : "dictionary");
      // A small list or a small board may have no full game to give.
      const isRich = words.dict.info.words > 20_000 && !settings.size && !settings.minLength;
      const { board } = await play({
        ...rules(settings),
        ...drawing({ ...settings, letters }),
        words: isRich ? "30-" : "1-",
        common: Boolean(settings.common),
        noOffensive: !words.own,
        dict: words.dict,
        seed,
        signal,
      });
      go("play", { board, title, ...pick(settings, KEPT), list: listTag(words) });
    },
    [wanted],
  );
  const daily = () => {
    const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
    setWanted({ settings: words.own ? {} : { common: "1" }, seed, title: `Board of ${day}` });
  };
  return (
    <div class="menu">
      <section class="card">
        <h2>Board of the day</h2>
        <p>Everyone with this word list gets the same board on {day}. There is no clock.</p>
        <button type="button" class="main" onClick={daily}>
          Play today’s board
        </button>
      </section>
      <section class="card">
        <h2>A random board</h2>
        <div class="fields">
          <GameChoice form={form} />
          <Choice form={form} name="time" label="Time" choices={TIMES} />
          <DrawFields form={form} usual="Usual letters" />
        </div>
        {!words.own && <Tick form={form} name="common" label="Rare words are only a bonus" />}
        <MoreRules form={form} draws />
        <button type="button" class="main" onClick={() => setWanted({ settings: params })}>
          Deal a board
        </button>
      </section>
      <Problem>{dealing.error}</Problem>
      {dealing.isBusy && (
        <Waiting after={300} onStop={dealing.stop}>
          Dealing…
        </Waiting>
      )}
    </div>
  );
}
