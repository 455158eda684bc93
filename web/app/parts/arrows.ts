/** How far an arrow key moves among items in rows of `cols`, and 0 for any other key. */
export function arrowStep(event: KeyboardEvent, cols: number): number {
  const steps: Record<string, number> = { Left: -1, Right: 1, Up: -cols, Down: cols };
  const step = steps[event.key.replace("Arrow", "")] ?? 0;
  if (step) event.preventDefault();
  return step;
}
