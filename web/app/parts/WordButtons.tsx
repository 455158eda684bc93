/** Words that trace themselves on a board when they are chosen. */

import type { FoundWord } from "gridlex";
import { useState } from "preact/hooks";

import { grouped } from "../work.js";
import { arrowStep } from "./arrows.js";

const AT_ONCE = 240;

interface Props<Word> {
  label: string;
  words: Word[];
  shown?: Word;
  onShow: (word: Word) => void;
  mark?: (word: Word) => string | false;
}

export function WordButtons<Word extends FoundWord>(props: Props<Word>) {
  const { label, words, shown, onShow, mark } = props;
  const [most, setMost] = useState(AT_ONCE);
  const listed = words.slice(0, most);
  const chosen = listed.findIndex((it) => it.word === shown?.word);

  // The list is one stop of Tab, and arrows move within it.
  const move = (event: KeyboardEvent) => {
    const step = arrowStep(event, 1);
    if (!step) return;
    const buttons = (event.currentTarget as HTMLElement).querySelectorAll("button");
    buttons[Math.max(chosen, 0) + step]?.focus();
  };
  return (
    <>
      <ul class="words" aria-label={label} onKeyDown={move}>
        {listed.map((word, index) => (
          <li key={word.word}>
            <button
              type="button"
              tabindex={index === Math.max(chosen, 0) ? 0 : -1}
              aria-pressed={index === chosen}
              onFocus={() => onShow(word)}
              onClick={() => onShow(word)}
            >
              <bdi>{word.word}</bdi> {mark?.(word) && <em>{mark(word)}</em>}{" "}
              <small>{grouped(word.points)}</small>
            </button>
          </li>
        ))}
      </ul>
      {words.length > most && (
        <button type="button" onClick={() => setMost(most + 2 * AT_ONCE)}>
          Show more of the other {grouped(words.length - most)}
        </button>
      )}
    </>
  );
}

/** The path of a word, for those who cannot see it drawn. */
export function SpokenPath({ word }: { word?: FoundWord }) {
  const cells = word?.path.map(([row, col]) => `row ${row + 1} column ${col + 1}`);
  return (
    <p class="unseen" role="status">
      {word && `${word.word}: ${cells?.join(", ")}`}
    </p>
  );
}
