"""The commands, as functions."""

from __future__ import annotations

import json as _json
from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, cast, overload

import numpy as np

from . import _gridlex
from . import _options as keywords
from ._progress import Watcher, watching
from ._results import Estimate, JobResult, Proof, Records, Report, Solution, Summary, of_saved

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def solve(board: str | None = None, **options: Unpack[keywords.SolveOptions]) -> Solution:
    """The words and score of one board, such as "pers/latg/sine/ters", or of that in `file`."""
    return Solution(_gridlex.solve(board, options))


@overload
def score(
    boards: Iterable[str] | None = None,
    *,
    canonical: Literal[False] = False,
    progress: Watcher = None,
    **options: Unpack[keywords.ScoreOptions],
) -> tuple[NDArray[np.int64], NDArray[np.int64]]: ...
@overload
def score(
    boards: Iterable[str] | None = None,
    *,
    canonical: Literal[True],
    progress: Watcher = None,
    **options: Unpack[keywords.ScoreOptions],
) -> tuple[NDArray[np.int64], NDArray[np.int64], list[str]]: ...
def score(
    boards: Iterable[str] | None = None,
    *,
    canonical: bool = False,
    progress: Watcher = None,
    **options: Unpack[keywords.ScoreOptions],
) -> tuple[Any, ...]:
    """The score and the number of words of each of `boards`, or of each board in `file`.

    With `canonical`, a third item has each in the orientation that its copies share.
    """
    listed = None if boards is None else [boards] if isinstance(boards, str) else list(boards)
    with watching(progress) as callback:
        *arrays, turned = _gridlex.score(listed, {**options, "canonical": canonical}, callback)
    totals = tuple(np.frombuffer(array, np.int64) for array in arrays)
    return (*totals, turned) if canonical else totals


@overload
def generate(
    *,
    json: Literal[False] = False,
    progress: Watcher = None,
    **options: Unpack[keywords.GenerateOptions],
) -> list[str]: ...
@overload
def generate(
    *, json: Literal[True], progress: Watcher = None, **options: Unpack[keywords.GenerateOptions]
) -> list[dict[str, Any]]: ...
def generate(
    *, json: bool = False, progress: Watcher = None, **options: Unpack[keywords.GenerateOptions]
) -> list[Any]:
    """The boards of a seed that pass the filters; with `json`, each with its words and paths."""
    with watching(progress) as callback:
        lines = _gridlex.generate({**options, "json": json}, callback).splitlines()
    return list(map(_json.loads, lines)) if json else lines


def run(job: str, /, *, progress: Watcher = None, **options: object) -> JobResult:
    """Run any job by the name of its command, such as "batch" or "dice design"."""
    with watching(progress) as callback:
        return of_saved(_gridlex.run(job, options, callback))


def batch(*, progress: Watcher = None, **options: Unpack[keywords.BatchOptions]) -> Summary:
    """Solve many boards, a million by default, and sum up their scores."""
    return cast(Summary, run("batch", progress=progress, **options))


def tail(*, progress: Watcher = None, **options: Unpack[keywords.TailOptions]) -> Estimate:
    """Estimate the chance that a board scores `at` or more, however rare that is."""
    return cast(Estimate, run("tail", progress=progress, **options))


def search(*, progress: Watcher = None, **options: Unpack[keywords.SearchOptions]) -> Records:
    """Look for record boards."""
    return cast(Records, run("search", progress=progress, **options))


def prove(*, progress: Watcher = None, **options: Unpack[keywords.ProveOptions]) -> Proof:
    """Prove which board is best, or list every board that reaches `at`."""
    return cast(Proof, run("prove", progress=progress, **options))


def load(path: keywords.Input) -> JobResult:
    """Read the saved result of any job, and refuse a damaged one."""
    return of_saved(_gridlex.load(path))


Results = JobResult | keywords.Input | Iterable[JobResult | keywords.Input]


def _is_one(results: Results) -> bool:
    return isinstance(results, JobResult | str | bytes | PathLike) or hasattr(results, "read")


def _parts(results: Results) -> list[_gridlex.Saved | keywords.Input]:
    many: Any = [results] if _is_one(results) else results
    return [part._saved if isinstance(part, JobResult) else part for part in many]


def merge(
    results: Results, *, progress: Watcher = None, **options: Unpack[keywords.MergeOptions]
) -> JobResult:
    """One result from several: results, their files, or folders of those."""
    with watching(progress) as callback:
        return of_saved(_gridlex.merge(_parts(results), options, callback))


def report(results: Results, **options: Unpack[keywords.ReportOptions]) -> Report:
    """Chart and compare results. `out` saves the report as .html, .svg, .png or .csv."""
    return Report(*_gridlex.report(_parts(results), options))
