import { type FoundWord, type Layout, type Solved, batch, generate, layout, solve } from "gridlex";
import { useMemo, useState } from "preact/hooks";

import type { PageProps } from "../App.js";
import { type Params, fitsLink, href, pick } from "../link.js";
import { Board, numbered } from "../parts/Board.js";
import { AS_TYPED, Choice, Line, linkForm, useForm } from "../parts/Fields.js";
import { GameChoice, MoreRules, RULE_KEYS, rules } from "../parts/Rules.js";
import { Problem, Share, Waiting } from "../parts/Status.js";
import { SpokenPath, WordButtons } from "../parts/WordButtons.js";
import { type Words, listTag } from "../words.js";
import { counted, grouped, sentence, useWork } from "../work.js";

export const SOLVE_KEYS = ["board", ...RULE_KEYS];

const EXAMPLE = "grid\nalex\nnets\nwors";
/** The most cells that a game or a batch may have. */
const MOST_CELLS = 64;
/** A longer board is kept out of its field, where the browser would freeze in laying it out. */
const MOST_TYPED = 12_000;
const RANKED_AMONG = 20_000;
/** The size and the rules change as they are typed, and each would start a batch. */
const RANK_AFTER_MS = 700;
const BONUSES = [".", "dl", "tl", "dw", "tw"];

const ORDERS: Record<string, (a: FoundWord, b: FoundWord) => number> = {
  "": (a, b) => b.points - a.points || b.word.length - a.word.length,
  length: (a, b) => b.word.length - a.word.length,
  alphabet: (a, b) => (a.word < b.word ? -1 : 1),
};
const ORDER_NAMES = [
  ["", "Most points"],
  ["length", "Longest"],
  ["alphabet", "A to Z"],
] as const;

export function Solve({ params, words }: PageProps) {
  const { dict } = words;
  // A link drops an empty value, so a board that was cleared is kept as a space.
  const board = params.board ?? (words.own ? "" : EXAMPLE);
  const { change } = linkForm("solve", { ...params, board });
  const [shown, setShown] = useState<FoundWord>();
  const [failure, setFailure] = useState<string>();
  const found = useWork(
    async (signal) => {
      if (!board.trim()) return undefined;
      const options = { ...rules(params), dict, signal };
      // As lines, a row that is half typed could be taken for a title.
      const rows = board.trim().replace(/\/?\r?\n\s*/g, "/");
      const both = await Promise.all([solve(rows, options), layout(rows, options)]);
      setShown(undefined);
      setFailure(undefined);
      return { solved: both[0], cells: both[1], params };
    },
    [params],
  );
  const { solved, cells } = found.value ?? {};
  const isSmall = cells && cells.rows * cells.cols <= MOST_CELLS;

  const shuffle = async () => {
    const size = isSmall ? [cells.rows, cells.cols] : 4;
    const [drawn] = await generate({ boards: 1, size, weights: "dictionary", dict });
    change({ board: drawn.replaceAll("/", "\n") });
  };
  const nextBonus = (cell: number) => {
    const { faces, cols } = cells!;
    const marks = faces!.map((face, its) => {
      const now = BONUSES.indexOf(face.bonus?.toLowerCase() ?? ".");
      const end = (its + 1) % cols === 0 ? "/" : " ";
      return BONUSES[(now + Number(its === cell)) % BONUSES.length] + end;
    });
    change({ bonuses: marks.join("").slice(0, cells!.rows > 1 ? -1 : undefined) });
  };
  const isLong = board.length > MOST_TYPED;
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_TYPED) return;
    event.preventDefault();
    change({ board: pasted });
  };
  const hasValues = Boolean(cells?.faces?.some((face) => face.value));
  const link = { ...params, board: solved?.board, list: listTag(words) };
  return (
    <div class="solve">
      <section class="card entry" aria-label="Board and rules">
        <label>
          Letters, a row on each line
          <textarea
            {...AS_TYPED}
            class="letters"
            rows={4}
            value={board === " " || isLong ? "" : board}
            placeholder={isLong ? "A large board" : undefined}
            onPaste={paste}
            aria-describedby="tiles"
            onInput={(event) => change({ board: event.currentTarget.value || " " }, true)}
          />
        </label>
        <p id="tiles" class="hint">
          [qu] is one tile, * any letter, [a|e] either, and a dot a gap.
        </p>
        <div class="fields">
          <GameChoice form={{ params, change }} />
          <button
            type="button"
            aria-label="Random board"
            onClick={() => shuffle().catch((it) => setFailure(sentence(it)))}
          >
            Random
          </button>
        </div>
        <MoreRules form={{ params, change }} />
      </section>
      {cells?.faces && (
        <div class="picture">
          <Board
            faces={cells.faces}
            cols={cells.cols}
            path={numbered(shown?.path, cells.cols)}
            onPress={hasValues ? nextBonus : undefined}
          />
          {hasValues && <p class="hint">Press a tile to change its bonus.</p>}
        </div>
      )}
      <section class="card answer" aria-label="Words">
        <Problem>{found.error ?? failure}</Problem>
        {found.isBusy && (
          <Waiting after={500} onStop={found.stop}>
            Solving…
          </Waiting>
        )}
        {!board.trim() && <p class="hint">Type or paste a board, and its words appear here.</p>}
        {solved && cells && (
          <>
            <h2 class="total" aria-live="polite">
              {counted(solved.score, "point")} <span>{counted(solved.words.length, "word")}</span>
            </h2>
            {isSmall && <Rank {...found.value!} words={words} />}
            <Found solved={solved} shown={shown} onShow={setShown} />
            <SpokenPath word={shown} />
            <div class="actions">
              {isSmall && (
                <a class="button" href={href("play", link)}>
                  Play this board
                </a>
              )}
              {fitsLink(link) && <Share hash={href("solve", link)} />}
            </div>
          </>
        )}
      </section>
    </div>
  );
}

function Found(props: { solved: Solved; shown?: FoundWord; onShow: (word: FoundWord) => void }) {
  const form = useForm();
  const { order = "", filter = "" } = form.params;
  const sorted = useMemo(() => [...props.solved.words].sort(ORDERS[order]), [props.solved, order]);
  const part = filter.trim().toLowerCase();
  const words = useMemo(() => sorted.filter((it) => it.word.includes(part)), [sorted, part]);
  return (
    <>
      <div class="fields">
        <Line form={form} name="filter" label="Containing" />
        <Choice form={form} name="order" label="Order" choices={ORDER_NAMES} />
      </div>
      {words.length === 0 && sorted.length > 0 && <p class="hint">No word contains that.</p>}
      <WordButtons label="Words on the board" {...props} words={words} />
    </>
  );
}

/** Where a score stands among those of random boards of the same size and rules. */
function Rank(props: { solved: Solved; cells: Layout; params: Params; words: Words }) {
  const { solved, cells, params, words } = props;
  const size = `${cells.rows}x${cells.cols}`;
  const dice = words.own ? undefined : { "4x4": "new", "5x5": "big" }[size];
  const letters = dice ? { dice } : { weights: "dictionary" };
  const options = { ...rules(params), ...letters, size, boards: RANKED_AMONG, seed: 1, top: 0 };
  const { value, error, isBusy } = useWork(
    async (signal) => {
      await new Promise((resume) => setTimeout(resume, RANK_AFTER_MS));
      return batch({ ...options, dict: words.dict, signal });
    },
    [size, JSON.stringify(pick(params, RULE_KEYS))],
  );
  if (error) return <p class="hint rank">No rank. {error}</p>;
  if (isBusy || !value) return <p class="hint rank">Ranking it among random boards…</p>;
  const lower = value.score.histogram.filter(([score]) => score < solved.score);
  const beaten = lower.reduce((sum, [, boards]) => sum + boards, 0);
  const share = grouped(Math.floor((1000 * beaten) / RANKED_AMONG) / 10, 1);
  return (
    <p class="hint rank">
      It beats <strong>{beaten === RANKED_AMONG ? "all" : `${share}%`}</strong> of{" "}
      {grouped(RANKED_AMONG)} random {size} boards{" "}
      {dice ? `from the ${dice} dice` : "with letters as in the list"}.
    </p>
  );
}
