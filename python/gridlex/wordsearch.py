"""Making and solving word searches."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _gridlex
from ._options import Input, WordsearchMakeOptions, WordsearchSolveOptions
from ._puzzles import Sheets, listed
from ._results import Printed, frame

if TYPE_CHECKING:
    import pandas as pd
    from typing_extensions import Unpack

__all__ = ["Found", "Puzzles", "make", "solve", "solve_all"]


class Puzzles(Sheets):
    """One word search, or several."""

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word that is hidden."""
        puzzles = enumerate(self.to_dicts())
        return frame([{"puzzle": n, **word} for n, puzzle in puzzles for word in puzzle["words"]])


class Found(Printed):
    """The words that were found in a grid, and those that were not."""

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word that was found."""
        return frame(self.words)

    def __repr__(self) -> str:
        return str(self)


def make(words: Iterable[str] = (), **options: Unpack[WordsearchMakeOptions]) -> Puzzles:
    """Hide `words` in a grid, or those of `from_`, `theme` or `dict`."""
    return Puzzles(_gridlex.make_puzzles({**options, "words": listed(words)}))


def solve(
    grid_file: Input, words: Iterable[str] = (), **options: Unpack[WordsearchSolveOptions]
) -> Found:
    """Find `words` in the grid of a file, or those that it has `listed`, or else all."""
    given = {**options, "grid": grid_file, "words": listed(words)}
    return Found(*_gridlex.solve_puzzles(given, False)[0])


def solve_all(
    grid_file: Input, words: Iterable[str] = (), **options: Unpack[WordsearchSolveOptions]
) -> list[Found]:
    """As `solve`, for each puzzle of a file that may hold several."""
    given = {**options, "grid": grid_file, "words": listed(words)}
    return [Found(*found) for found in _gridlex.solve_puzzles(given, True)]
