/** Tracing a path by dragging over tiles, or by pressing them in turn. */

import type { Face } from "gridlex";
import { useRef, useState } from "preact/hooks";

/** A drag takes a tile only this near its middle, in cells, so that a diagonal misses those beside it. */
const REACH = 0.42;

interface Tracing {
  faces: Face[];
  cols: number;
  canReuse: boolean;
  /** Takes the letters of the path as it changes. */
  onChange: (letters: string) => void;
  onEnd: (letters: string) => void;
}

export function useTracing({ faces, cols, canReuse, onChange, onEnd }: Tracing) {
  const grid = useRef<HTMLDivElement>(null);
  const [path, setPath] = useState<number[]>([]);
  const dragEnded = useRef(-Infinity);
  const letters = (cells: number[]) => cells.map((cell) => faces[cell].tile).join("");
  const show = (cells: number[]) => {
    setPath(cells);
    onChange(letters(cells));
  };

  /** `cells` after a step to `cell`, which may be a step back. Nothing if there is no such step. */
  const stepped = (cells: number[], cell: number) => {
    if (!canReuse && cells.at(-2) === cell) return cells.slice(0, -1);
    const isFree = canReuse || !cells.includes(cell);
    return isFree && faces[cells.at(-1)!].neighbours.includes(cell) ? [...cells, cell] : undefined;
  };
  const cellAt = ({ clientX, clientY }: PointerEvent, reach: number) => {
    const { left, top, width } = grid.current!.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((it) => (it / width) * cols);
    const cell = Math.floor(y) * cols + Math.floor(x);
    const isNear = x >= 0 && x < cols && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return isNear && faces[cell]?.tile ? cell : undefined;
  };

  const onPointerDown = (down: PointerEvent) => {
    const first = grid.current && down.isPrimary ? cellAt(down, 1) : undefined;
    if (first === undefined) return;
    let [cells, hasMoved] = [[first], false];
    const listening = new AbortController();
    const move = (event: PointerEvent) => {
      const cell = event.isPrimary && grid.current ? cellAt(event, REACH) : undefined;
      const next = cell === undefined ? undefined : stepped(cells, cell);
      if (!next) return;
      [cells, hasMoved] = [next, true];
      show(cells);
    };
    const end = (event: PointerEvent) => {
      listening.abort();
      if (!hasMoved) return;
      dragEnded.current = performance.now();
      show([]);
      if (event.type === "pointerup" && cells.length > 1) onEnd(letters(cells));
    };
    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", end, listening);
    addEventListener("pointercancel", end, listening);
  };

  /** Pressing the last tile again ends the word. */
  const onPress = (cell: number) => {
    // A drag that ends on its first tile is a click as well.
    if (performance.now() - dragEnded.current < 50) return;
    if (path.at(-1) !== cell) return show((path.length > 0 && stepped(path, cell)) || [cell]);
    show([]);
    if (path.length > 1) onEnd(letters(path));
  };
  return { grid, path, onPointerDown, onPress, clear: () => setPath([]) };
}
