/** The fields for rules and for drawing boards, whose keys are the library's options. */

import type { Params } from "../link.js";
import { Choice, type Form, Line, Tick } from "./Fields.js";

const FLAGS = ["qu", "noDiagonals", "wrap", "reuse"];
export const RULE_KEYS = ["rules", "minLength", "scoring", "values", "bonuses", ...FLAGS];
export const DRAW_KEYS = ["size", "letters", "shape"];

const GAMES = [
  ["", "Boggle"],
  ["word-hunt", "Word Hunt"],
  ["ruzzle", "Ruzzle"],
] as const;

const WEIGHTS = ["dictionary", "scrabble"];
export const LETTERS = [
  ["", "Even letters"],
  ["dictionary", "As in the list"],
  ["scrabble", "As in Scrabble"],
  ["new", "New dice"],
  ["classic", "Classic dice"],
  ["big", "Big dice, 5x5"],
  ["master", "Master dice, 5x5"],
  ["super-big", "Super Big dice, 6x6"],
] as const;

/** The rules of a link, as options. */
export function rules(params: Params): Record<string, string | boolean | undefined> {
  const value = (key: string) => (FLAGS.includes(key) ? Boolean(params[key]) : params[key]);
  return Object.fromEntries(RULE_KEYS.filter((key) => params[key]).map((key) => [key, value(key)]));
}

/** How a link says that boards are drawn, as options. */
export function drawing({ size, letters, shape }: Params): Record<string, string | undefined> {
  return { size, shape, [WEIGHTS.includes(letters ?? "") ? "weights" : "dice"]: letters };
}

export function GameChoice({ form }: { form: Form }) {
  return <Choice form={form} name="rules" label="Game" choices={GAMES} others={{ bonuses: "" }} />;
}

export function DrawFields({ form, usual = LETTERS[0][1] }: { form: Form; usual?: string }) {
  const choices = [["", usual] as const, ...LETTERS.slice(1)];
  return (
    <>
      <Choice form={form} name="letters" label="Letters" choices={choices} others={{ size: "" }} />
      <Line form={form} name="size" label="Size" hint="The usual" />
    </>
  );
}

export function MoreRules({ form, draws }: { form: Form; draws?: boolean }) {
  const keys = [...RULE_KEYS.slice(1), "shape"];
  const changed = keys.filter((key) => form.params[key]).length;
  return (
    <details>
      <summary>More rules{changed > 0 && ` (${changed} changed)`}</summary>
      <div class="fields">
        <Line form={form} name="minLength" label="Fewest letters" hint="The game’s" />
        <Line form={form} name="scoring" label="Points by length" hint="0,0,1,1,2,3,5,11" />
        <Line form={form} name="values" label="Letter values" hint="a=1,b=3" />
        <Line form={form} name="bonuses" label="Bonus cells" hint="dl ./. tw" />
        {draws && <Line form={form} name="shape" label="Shape" hint="donut, or .#./###/.#." />}
      </div>
      <div class="ticks">
        <Tick form={form} name="qu" label="Q is Qu" />
        <Tick form={form} name="noDiagonals" label="No diagonals" />
        <Tick form={form} name="wrap" label="Edges touch" />
        <Tick form={form} name="reuse" label="Tiles can be reused" />
      </div>
    </details>
  );
}
