"""The keywords of each call, for type checkers. tests/it/python_types.rs writes this file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import IO, TYPE_CHECKING, TypeAlias, TypedDict

if TYPE_CHECKING:
    from ._gridlex import Dictionary

Path: TypeAlias = str | os.PathLike[str]
# A path, or what a file would hold.
Input: TypeAlias = Path | bytes | IO[str] | IO[bytes]
# A count or seconds, or text such as "10M" or "15m".
Number: TypeAlias = float | str
# The parts of one value: (4, 5) for "4x5".
Parts: TypeAlias = int | Sequence[int | str]


class WordOptions(TypedDict, total=False):
    dict: Input | Dictionary
    add_words: Input | Sequence[Input]
    remove_words: Input | Sequence[Input]
    drop_names: bool
    stems: bool
    fold_accents: bool
    locale: Input
    encoding: str


class CommonOptions(WordOptions, total=False):
    strategy: str
    threads: Number
    rules: Input
    size: str | Parts
    shape: Input | Parts
    dice: Input
    alphabet: str
    weights: Input
    qu: bool
    min_length: Number
    max_length: Number
    no_diagonals: bool
    wrap: bool
    reuse: bool
    scoring: str | Parts
    values: Input | Parts
    bonuses: str | Parts


class BatchOptions(CommonOptions, total=False):
    boards: Number
    seed: Number
    start: Number
    shard: str | Parts
    exhaustive: bool
    from_: Input
    blocks: bool
    keep_going: bool
    top: Number
    word_stats: bool
    tile_stats: bool
    best_of: Number | Sequence[Number]
    out: Path
    force: bool
    resume: bool


class TailOptions(CommonOptions, total=False):
    at: Number
    time: Number
    replicates: Number
    population: Number
    best_of: Number | Sequence[Number]
    seed: Number
    shard: str | Parts
    out: Path
    force: bool
    resume: bool


class SearchOptions(CommonOptions, total=False):
    time: Number
    target: Number
    evaluations: Number
    objective: str
    top: Number
    seed: Number
    from_: Input
    shard: str | Parts
    pattern: str
    exclude: str
    max_copies: Number
    no_offensive: bool
    avoid: Input | Sequence[Input]
    word: str | Sequence[str]
    longest: Number
    out: Path
    force: bool
    resume: bool


class ProveOptions(CommonOptions, total=False):
    at: Number
    objective: str
    pattern: str
    shard: str | Parts
    time: Number
    estimate: bool
    out: Path
    force: bool
    resume: bool


class DiceDesignOptions(CommonOptions, total=False):
    max_repeats: Number
    time: Number
    steps: Number
    seed: Number
    shard: str | Parts
    out: Path
    force: bool
    resume: bool


class SolveOptions(WordOptions, total=False):
    threads: Number
    rules: Input
    size: str | Parts
    shape: Input | Parts
    dice: Input
    alphabet: str
    weights: Input
    qu: bool
    min_length: Number
    max_length: Number
    no_diagonals: bool
    wrap: bool
    reuse: bool
    scoring: str | Parts
    values: Input | Parts
    bonuses: str | Parts
    file: Input
    tiles: bool
    top: Number
    sort: str
    paths: bool
    show: str
    out: Path
    force: bool


class PuzzleOptions(WordOptions, total=False):
    threads: Number
    rules: Input
    size: str | Parts
    shape: Input | Parts
    dice: Input
    alphabet: str
    weights: Input
    qu: bool
    min_length: Number
    max_length: Number
    no_diagonals: bool
    wrap: bool
    reuse: bool
    scoring: str | Parts
    values: Input | Parts
    bonuses: str | Parts
    from_: Input
    each: Input
    cover: bool
    span: str
    pattern: str
    puzzles: Number
    seed: Number
    time: Number
    min_score: Number
    max_score: Number
    words: str | Parts
    longest: Number
    all_tiles: bool
    no_offensive: bool
    avoid: Input | Sequence[Input]
    required: str | Parts
    common_words: Input
    allow_offensive: bool
    out: Path
    key_out: Path
    force: bool
    title: str
    instructions: str
    key: bool
    no_list: bool
    lowercase: bool
    large_print: bool
    paper: str
    no_key: bool
    font: Input


class ScoreOptions(CommonOptions, total=False):
    file: Input
    blocks: bool
    keep_going: bool


class GenerateOptions(CommonOptions, total=False):
    boards: Number
    seed: Number
    start: Number
    shard: str | Parts
    exhaustive: bool
    find: Number
    min_score: Number
    max_score: Number
    words: str | Parts
    longest: Number
    all_tiles: bool
    no_offensive: bool
    avoid: Input | Sequence[Input]


class MergeOptions(WordOptions, total=False):
    threads: Number
    partial: bool
    best_of: Number | Sequence[Number]
    out: Path
    force: bool


class ReportOptions(TypedDict, total=False):
    out: Path
    force: bool
    title: str
    best_of: Number | Sequence[Number]
    chart: str
    table: str


class DiceShowOptions(CommonOptions, total=False):
    boards: Number
    seed: Number


class WordsearchMakeOptions(WordOptions, total=False):
    size: str | Parts
    min_length: Number
    max_length: Number
    from_: Input
    columns: str
    theme: str
    count: Number
    secret: str | Sequence[str]
    clues: bool
    shape: Input | Parts
    level: str
    directions: str | Sequence[str]
    no_overlap: bool
    alphabet: str
    no_offensive: bool
    avoid: Input | Sequence[Input]
    message: str
    seed: Number
    puzzles: Number
    out: Path
    key_out: Path
    force: bool
    title: str
    instructions: str
    key: bool
    solution: bool
    no_list: bool
    lowercase: bool
    large_print: bool
    grid_lines: bool
    paper: str
    no_key: bool
    font: Input


class WordsearchSolveOptions(WordOptions, total=False):
    size: str | Parts
    min_length: Number
    max_length: Number
    from_: Input
    columns: str
    listed: bool
    solution: bool
