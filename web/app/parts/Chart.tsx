/** The scores of one or two batches, as a chart and as figures. */

import type { Summary } from "gridlex";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { grouped } from "../work.js";

export interface Series {
  name: string;
  summary: Summary;
}

type Point = [score: number, height: number];

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [280, 62, 18, 12, 42];

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
function round(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((it) => it * power).find((it) => it >= least)!;
}

function steps(step: number, end: number): number[] {
  return Array.from({ length: Math.floor(end / step + 1e-9) + 1 }, (_, it) => it * step);
}

function percentile({ score }: Summary, percent: number): number {
  return score.percentiles.find(([its]) => its === percent)?.[1] ?? score.max;
}

/** The outline of the share of boards in each bin, in percent. */
function bins({ score, boards }: Summary, width: number, end: number): Point[] {
  const shares = steps(width, end - width).map(() => 0);
  for (const [its, count] of score.histogram) {
    if (its < end) shares[Math.floor(its / width)] += (100 * count) / boards;
  }
  return shares.flatMap((share, bin) => [0, 1].map((it): Point => [(bin + it) * width, share]));
}

/** The logarithm of the chance of at least each score. */
function chances({ score, boards }: Summary): Point[] {
  let left = boards;
  const stride = Math.ceil(score.histogram.length / 600);
  const all = score.histogram.map(([its, count]): Point => {
    left -= count;
    return [its, Math.log10((left + count) / boards)];
  });
  return all.filter((_, index) => index % stride === 0 || index > all.length - 100);
}

export function Chart({ series, showsTail }: { series: Series[]; showsTail: boolean }) {
  const box = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([it]) => setWidth(it.contentRect.width));
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);

  const summaries = series.map((it) => it.summary);
  const most = Math.max(
    ...summaries.map((it) => (showsTail ? it.score.max : percentile(it, 99.9))),
  );
  const bin = round(Math.max((most + 1) / 80, 1));
  const end = Math.ceil((most + 1) / bin) * bin;
  const lines = summaries.map((it) => (showsTail ? chances(it) : bins(it, bin, end)));
  const heights = lines.flat().map(([, height]) => height);
  const reach = Math.max(...heights.map(Math.abs), showsTail ? 1 : 0.1);
  const step = showsTail ? 1 : round(reach / 5);
  const extent = Math.ceil(reach / step) * step;
  const x = (score: number) => LEFT + (score / end) * (width - LEFT - RIGHT);
  const y = (it: number) =>
    TOP + (showsTail ? -it / extent : 1 - it / extent) * (HEIGHT - TOP - BOTTOM);
  const short = (it: number) => it.toLocaleString("en", { notation: "compact" });
  const title = showsTail ? "Chance of at least each score" : `Share of boards, in steps of ${bin}`;
  return (
    <figure class="chart" ref={box}>
      <figcaption>
        {title}
        {series.map(({ name }, index) => (
          <span class={`key series-${index}`}>{name}</span>
        ))}
      </figcaption>
      <svg width={width} height={HEIGHT} role="img" aria-label={`${title}. The table has figures.`}>
        {steps(step, extent).map((it) => (
          <g transform={`translate(0 ${y(showsTail ? -it : it)})`}>
            <line x1={LEFT} x2={width - RIGHT} />
            <text x={LEFT - 6} dy="4" text-anchor="end">
              {showsTail ? `1 in ${short(10 ** it)}` : `${Number(it.toFixed(2))}%`}
            </text>
          </g>
        ))}
        {steps(round(Math.max(end / (width / 80), 1)), end).map((it) => (
          <text x={x(it)} y={HEIGHT - BOTTOM + 16} text-anchor="middle">
            {it < 10_000 ? grouped(it) : short(it)}
          </text>
        ))}
        <text x={x(end / 2)} y={HEIGHT - 6} text-anchor="middle">
          Score
        </text>
        {lines.map((line, index) => {
          const points: Point[] = showsTail ? line : [[0, 0], ...line, [end, 0]];
          return (
            <polyline
              class={`series-${index} ${showsTail ? "" : "filled"}`}
              points={points.map(([score, height]) => [x(score), y(height)]).join(" ")}
            />
          );
        })}
      </svg>
    </figure>
  );
}

const FIGURES: [string, (summary: Summary) => string][] = [
  ["Boards", (it) => grouped(it.boards)],
  ["Mean score", ({ score }) => grouped(score.mean, 2)],
  [
    "Its 95% interval",
    (it) => it.score.mean_interval?.map((x) => grouped(x, 2)).join(" to ") ?? "–",
  ],
  ["Median", (it) => grouped(percentile(it, 50))],
  ["99th percentile", (it) => grouped(percentile(it, 99))],
  ["Best", ({ score }) => grouped(score.max)],
  ["Mean words", ({ words }) => grouped(words.mean, 2)],
];

export function Figures({ series }: { series: Series[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Figure</th>
          {series.map(({ name }) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FIGURES.map(([name, figure]) => (
          <tr>
            <th scope="row">{name}</th>
            {series.map(({ summary }) => (
              <td>{figure(summary)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
