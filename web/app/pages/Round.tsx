/** One game, from its first word to those that were missed. */

import type { Game, GameWord } from "gridlex";
import { useEffect, useRef, useState } from "preact/hooks";

import type { PageProps } from "../App.js";
import { KEPT, useGame } from "../game.js";
import { href, pick } from "../link.js";
import { Board, numbered } from "../parts/Board.js";
import { AS_TYPED } from "../parts/Fields.js";
import { Problem, Share, Waiting } from "../parts/Status.js";
import { SpokenPath, WordButtons } from "../parts/WordButtons.js";
import { useTracing } from "../tracing.js";
import { counted, grouped } from "../work.js";

const ENDINGS = {
  "no-words": "This board has no words to find.",
  won: "You found them all!",
  "gave-up": "Game over.",
  "time-up": "Time is up.",
};

const mark = (word: GameWord) => (word.theme ? "theme" : word.bonus && "bonus");

function reply({ answer, guess, found }: Game & { guess?: string | null }): string {
  if (!answer) return guess === null ? "There is no hint to give." : "";
  if ("refusal" in answer) return `${guess}: ${answer.refusal}`;
  if ("hint" in answer) return `Try ${answer.length} letters that start with “${answer.hint}”.`;
  const word = found.at(-1)!;
  return `${word.word}: ${counted(word.points, "point")}${mark(word) ? `, ${mark(word)}` : ""}`;
}

export function Round({ name, params, words }: PageProps & { name: string }) {
  const { game, error, secondsLeft, guess, hint, giveUp, restart } = useGame(name, params, words);
  const [typed, setTyped] = useState("");
  const [shown, setShown] = useState<GameWord>();
  const [isLeaving, setLeaving] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const tracing = useTracing({
    faces: game?.faces ?? [],
    cols: game?.cols ?? 1,
    canReuse: Boolean(params.reuse),
    onChange: (letters) => (setTyped(letters), setShown(undefined)),
    onEnd: guess,
  });
  useEffect(() => {
    tracing.clear();
    setLeaving(false);
    setShown(undefined);
    if (game?.ending) heading.current?.focus({ preventScroll: true });
  }, [game?.ending]);

  const newGame = (
    <a class="button" href={href("play", pick(params, KEPT))}>
      New game
    </a>
  );
  if (error) {
    return (
      <>
        <Problem>{error}</Problem>
        {newGame}
      </>
    );
  }
  if (!game) return <Waiting after={300}>Setting out the board…</Waiting>;

  const submit = (event: Event) => {
    event.preventDefault();
    if (typed.trim()) guess(typed.trim());
    setTyped("");
    tracing.clear();
  };
  const { ending, found, missed } = game;
  const tone = game.answer && "word" in game.answer ? "good" : "";
  return (
    <div class="round">
      <section class="table" aria-label="Game">
        {params.title && <h2 dir="auto">{params.title}</h2>}
        <div class="score">
          <p>
            <strong>{grouped(game.score)}</strong> of {counted(game.maximum, "point")}
            {game.bonus > 0 && `, and ${grouped(game.bonus)} bonus`}
          </p>
          {secondsLeft !== undefined && (
            <p role="timer" aria-label="Time left">
              <strong>
                {Math.floor(secondsLeft / 60)}:{String(secondsLeft % 60).padStart(2, "0")}
              </strong>
            </p>
          )}
        </div>
        <progress aria-label="Score" value={game.score} max={game.maximum || 1} />
        {!ending && (
          <>
            <div class="live" onPointerDown={tracing.onPointerDown}>
              <Board
                {...game}
                grid={tracing.grid}
                path={shown ? numbered(shown.path, game.cols) : tracing.path}
                onPress={tracing.onPress}
              />
            </div>
            <p class={`reply ${tone}`} role="status">
              {reply(game) || "Drag over touching letters, or type a word."}
            </p>
            <form onSubmit={submit}>
              <input
                {...AS_TYPED}
                aria-label="Your word"
                enterkeyhint="send"
                value={typed}
                onInput={(event) => (setTyped(event.currentTarget.value), tracing.clear())}
              />
              <button class="main">Enter</button>
            </form>
          </>
        )}
      </section>
      {ending && (
        <div class="picture">
          <Board {...game} path={numbered(shown?.path, game.cols)} />
        </div>
      )}
      <section class="card" aria-label="Words">
        {ending && (
          <h2 ref={heading} tabindex={-1}>
            {ENDINGS[ending]}
          </h2>
        )}
        <div class="actions">
          {!ending && (
            <>
              <button type="button" onClick={hint}>
                Hint
              </button>
              <button
                type="button"
                onClick={() => (isLeaving ? giveUp() : setLeaving(true))}
                onBlur={() => setLeaving(false)}
              >
                {isLeaving ? "Really give up?" : "Give up"}
              </button>
            </>
          )}
          {newGame}
          {ending && (
            <button type="button" onClick={restart}>
              Play again
            </button>
          )}
          <Share hash={href("play", params)} />
        </div>
        <Counts game={game} />
        {found.length > 0 && <h2 class="small">Found: {counted(found.length, "word")}</h2>}
        <WordButtons
          label="Found"
          words={found.toReversed()}
          {...{ shown, mark }}
          onShow={setShown}
        />
        {missed && missed.length > 0 && (
          <>
            <h2 class="small">
              Missed: {counted(missed.length, "word")}. Choose one to see its path.
            </h2>
            <WordButtons label="Missed" words={missed} {...{ shown, mark }} onShow={setShown} />
          </>
        )}
        <SpokenPath word={shown} />
      </section>
    </div>
  );
}

function Counts({ game }: { game: Game }) {
  const theme = { found: game.found.filter((it) => it.theme).length, possible: game.theme };
  const lengths = game.lengths.map((it) => ({
    ...it,
    name: `${it.min}${it.max > it.min ? "+" : ""} letters`,
  }));
  const counts = [{ name: "Theme", ...theme }, ...lengths].filter((it) => it.possible > 0);
  return (
    <dl class="counts">
      {counts.map(({ name, found, possible }) => (
        <div class={found === possible ? "done" : ""}>
          <dt>{name}</dt>
          <dd>
            {found} of {possible}
          </dd>
        </div>
      ))}
    </dl>
  );
}
