/** A board, with a path over it. */

import type { Cell, Face } from "gridlex";
import type { Ref } from "preact";
import { useState } from "preact/hooks";

import { arrowStep } from "./arrows.js";

interface Props {
  faces: Face[];
  cols: number;
  /** Cells by number, along the rows. */
  path?: number[];
  /** With this, the tiles are buttons. */
  onPress?: (cell: number) => void;
  grid?: Ref<HTMLDivElement>;
}

export function numbered(path: Cell[] | undefined, cols: number): number[] {
  return (path ?? []).map(([row, col]) => row * cols + col);
}

function spoken({ tile, text, value, bonus }: Face): string {
  const name = tile === null ? "blank" : tile === "*" ? "*, wildcard" : text;
  return [name, value && `worth ${value}`, bonus].filter(Boolean).join(", ");
}

export function Board({ faces, cols, path = [], onPress, grid }: Props) {
  const rows = faces.length / cols;
  const [focused, setFocused] = useState(0);
  const stop = faces[focused]?.tile ? focused : faces.findIndex((face) => face.tile);
  const centre = (cell: number) => [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5];

  const move = (event: KeyboardEvent) => {
    const step = arrowStep(event, cols);
    if (!step) return;
    let cell = stop + step;
    while (faces[cell]?.tile === null) cell += step;
    ((event.currentTarget as HTMLElement).children[cell] as HTMLElement | undefined)?.focus?.();
  };
  const tile = (face: Face, cell: number) => {
    if (face.tile === null) return <span />;
    const marks = [face.bonus, path.includes(cell) && "lit", face.text.length > 2 && "long"];
    const name = ["tile", ...marks.filter(Boolean)].join(" ");
    const content = (
      <>
        <b>{face.text}</b>
        {face.bonus && <small class="bonus" data-text={face.bonus} />}
        {face.value && <small class="value" data-text={face.value} />}
      </>
    );
    if (!onPress) return <span class={name}>{content}</span>;
    return (
      <button
        type="button"
        class={name}
        tabindex={cell === stop ? 0 : -1}
        aria-label={`${spoken(face)}, row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`}
        aria-pressed={path.includes(cell)}
        onFocus={() => setFocused(cell)}
        onClick={() => onPress(cell)}
      >
        {content}
      </button>
    );
  };
  const row = (_: unknown, row: number) => faces.slice(row * cols, (row + 1) * cols).map(spoken);
  const reading = () => Array.from({ length: rows }, row).map((it) => it.join(" "));
  const [x, y] = centre(path[0] ?? 0);
  return (
    <div class="board" style={{ "--cols": cols, "--rows": rows }}>
      {onPress ? (
        <div class="tiles" role="group" aria-label="Board" onKeyDown={move} ref={grid}>
          {faces.map(tile)}
        </div>
      ) : (
        <div class="tiles" role="img" aria-label={`Board: ${reading().join("; ")}`}>
          {faces.map(tile)}
        </div>
      )}
      {path.length > 0 && (
        <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
          <polyline points={path.map(centre).join(" ")} />
          <circle cx={x} cy={y} r="0.33" />
        </svg>
      )}
    </div>
  );
}
