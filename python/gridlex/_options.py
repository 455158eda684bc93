"""The keywords of each call, for type checkers. Each is the command's option of that name."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias, TypedDict

if TYPE_CHECKING:
    from ._gridlex import Dictionary

Path: TypeAlias = str | os.PathLike[str]
# A whole number, or text such as "10M".
Count: TypeAlias = int | float | str
# Seconds, or text such as "15m".
Time: TypeAlias = float | str
Shard: TypeAlias = str | tuple[int, int]


class ListOptions(TypedDict, total=False):
    """How a word list is read, and changed."""

    add_words: Path | Sequence[Path]
    remove_words: Path | Sequence[Path]
    drop_names: bool
    fold_accents: bool
    locale: str
    encoding: str


class WordOptions(ListOptions, total=False):
    """Which words exist."""

    dict: Path | Dictionary


class SizeOptions(WordOptions, total=False):
    """The size of the grid, and the lengths of its words."""

    size: int | str | tuple[int, int]
    min_length: int
    max_length: int


class CommonOptions(SizeOptions, total=False):
    """The boards, the rules and the threads."""

    rules: Path
    shape: Path
    dice: Path
    alphabet: str
    weights: Path
    qu: bool
    scoring: str | Sequence[int]
    values: Path
    bonuses: str | Sequence[str]
    threads: int
    strategy: str


class OutOptions(TypedDict, total=False):
    """Where a result is saved."""

    out: Path
    force: bool


class JobOptions(CommonOptions, OutOptions, total=False):
    """What every job takes."""

    resume: bool


class SelectionOptions(TypedDict, total=False):
    """Which of the numbered boards."""

    boards: Count
    seed: int
    start: Count
    shard: Shard
    exhaustive: bool


class ReadingOptions(TypedDict, total=False):
    """How a file of boards is read."""

    keep_going: bool
    blocks: bool


class SolveOptions(CommonOptions, total=False):
    """Of `solve`."""

    file: Path
    tiles: bool


class ScoreOptions(CommonOptions, ReadingOptions, total=False):
    """Of `score`."""

    file: Path


class GenerateOptions(CommonOptions, SelectionOptions, total=False):
    """Of `generate`."""

    find: Count
    min_score: Count
    max_score: Count
    words: int | str | tuple[int, int]
    longest: int
    all_tiles: bool
    no_offensive: bool


class BatchOptions(JobOptions, SelectionOptions, ReadingOptions, total=False):
    """Of `batch`."""

    from_: Path
    top: int
    word_stats: bool
    tile_stats: bool
    best_of: Count | Sequence[Count]


class TailOptions(JobOptions, total=False):
    """Of `tail`."""

    at: Count
    time: Time
    replicates: Count
    population: int
    seed: int
    shard: Shard
    best_of: Count | Sequence[Count]


class SearchOptions(JobOptions, total=False):
    """Of `search`."""

    time: Time
    target: Count
    evaluations: Count
    objective: str
    top: int
    seed: int
    shard: Shard
    from_: Path
    pattern: str
    exclude: str
    word: str | Sequence[str]
    longest: int


class ProveOptions(JobOptions, total=False):
    """Of `prove`."""

    at: Count
    objective: str
    pattern: str
    shard: Shard
    time: Time
    estimate: bool


class MergeOptions(WordOptions, OutOptions, total=False):
    """Of `merge`."""

    partial: bool
    best_of: Count | Sequence[Count]
    threads: int


class ReportOptions(OutOptions, total=False):
    """Of `report`."""

    title: str
    chart: str
    table: str
    best_of: Count | Sequence[Count]


class DesignOptions(JobOptions, total=False):
    """Of `dice design`."""

    max_repeats: int
    time: Time
    steps: Count
    seed: int


class ShowOptions(CommonOptions, total=False):
    """Of `dice show`."""

    boards: Count
    seed: int


class SourceOptions(SizeOptions, total=False):
    """Where a word search's words come from."""

    from_: Path
    columns: str


class FindOptions(SourceOptions, total=False):
    """Of `wordsearch solve`."""

    listed: bool
    solution: bool


class MakeOptions(SourceOptions, OutOptions, total=False):
    """Of `wordsearch make`."""

    theme: str
    count: int
    secret: str | Sequence[str]
    clues: bool
    shape: Path
    level: str
    directions: str | Sequence[str]
    alphabet: str
    message: str
    seed: int
    puzzles: int
    key: bool
    no_key: bool
    key_out: Path
    solution: bool
    no_list: bool
    title: str
    instructions: str
    lowercase: bool
    large_print: bool
    grid_lines: bool
    font: Path
    paper: str
