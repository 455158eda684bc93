/** What batches and searches have found. */

import { type Records, type Summary, layout, toJson } from "gridlex";

import { type Params, href } from "../link.js";
import { Board } from "../parts/Board.js";
import { Chart, Figures, type Series } from "../parts/Chart.js";
import { Switch, useForm } from "../parts/Fields.js";
import type { Words } from "../words.js";
import { counted, download, grouped, useWork } from "../work.js";

export interface Finding {
  name: string;
  result: Summary | Records;
  /** Its rules as a link has them. A file's boards get no link, since Solve may lack its rules. */
  rules?: Params;
}

const CHARTS = [
  ["", "All scores"],
  ["tail", "Rare scores"],
] as const;

export function Findings({ found, words }: { found: Finding[]; words: Words }) {
  const form = useForm();
  const series = found.flatMap(({ name, result }): Series[] =>
    result.format === "gridlex-batch" && result.boards > 0 ? [{ name, summary: result }] : [],
  );
  return (
    <>
      {series.length > 0 && (
        <>
          <Switch form={form} name="chart" label="Chart" choices={CHARTS} />
          <Chart series={series} showsTail={Boolean(form.params.chart)} />
          <Figures series={series} />
        </>
      )}
      {found.map((it) => (
        <Best {...it} words={words} isAlone={found.length === 1} />
      ))}
    </>
  );
}

function Best({
  name,
  result,
  rules,
  words,
  isAlone,
}: Finding & { words: Words; isAlone: boolean }) {
  const isSearch = result.format === "gridlex-search";
  const [best] = result.top;
  const { value: cells } = useWork(
    (signal) => (isSearch && best ? layout(best.board, { dict: words.dict, signal }) : undefined),
    [isSearch, best?.board],
  );
  const file = `${result.format.replace("gridlex-", "")}-${result.config.size}.json`;
  const solved = isSearch ? result.evaluated : result.boards;
  return (
    <>
      {isSearch && best && (
        <>
          <h2 class="total">
            {counted(best.score, "point")} <span>{counted(best.words, "word")}</span>
          </h2>
          {cells?.faces && <Board faces={cells.faces} cols={cells.cols} />}
        </>
      )}
      <h2 class="small">
        The best of {counted(solved, "board")} of {result.config.size}
        {!isAlone && `: ${name}`}
      </h2>
      <ol class="best">
        {result.top.slice(0, 5).map(({ board, score }) => (
          <li>
            {rules ? (
              <a href={href("solve", { ...rules, board: board.replaceAll("/", "\n") })}>{board}</a>
            ) : (
              <span>{board}</span>
            )}
            <b>{grouped(score)}</b>
          </li>
        ))}
      </ol>
      <button type="button" onClick={() => download(file, "application/json", toJson(result))}>
        Save {isAlone ? "" : name} as JSON
      </button>
    </>
  );
}
