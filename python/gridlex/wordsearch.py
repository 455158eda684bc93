"""Making and solving word searches."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from . import _gridlex
from ._options import Input, Path, WordsearchMakeOptions, WordsearchSolveOptions
from ._results import Printed, Result, frame

if TYPE_CHECKING:
    import pandas as pd
    from typing_extensions import Unpack

__all__ = ["Found", "Puzzles", "make", "solve", "solve_all"]


class _Rendered:
    """Puzzles in every form that they have, which is how they are pickled."""

    def __init__(self, puzzles: _gridlex.Puzzles | _Rendered) -> None:
        self.forms: dict[str, bytes] = {}
        for ending in (".txt", ".json", ".csv", ".svg", ".html", ".pdf"):
            with suppress(_gridlex.Error):
                self.forms[ending] = puzzles.render("puzzle" + ending)

    def render(self, name: Path) -> bytes:
        if (form := self.forms.get(PurePath(name).suffix.lower())) is None:
            raise _gridlex.Error(f"{name}: these puzzles have only {', '.join(self.forms)}")
        return form


class Puzzles(Result):
    """One word search, or several."""

    def __init__(self, puzzles: _gridlex.Puzzles | _Rendered) -> None:
        self._puzzles = puzzles

    def to_json(self) -> str:
        """The command's JSON: a line for each puzzle."""
        return self._puzzles.render("puzzle.json").decode()

    def to_dicts(self) -> list[dict[str, Any]]:
        """Each puzzle's JSON."""
        return [json.loads(line) for line in self.to_json().split("\n") if line]

    def to_dict(self) -> dict[str, Any]:
        """The first puzzle's JSON."""
        return self.to_dicts()[0]

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word that is hidden."""
        puzzles = enumerate(self.to_dicts())
        return frame([{"puzzle": n, **word} for n, puzzle in puzzles for word in puzzle["words"]])

    def save(self, path: Path) -> None:
        """Save them as .pdf, .svg, .html, .txt, .csv or .json, by the ending of `path`."""
        _gridlex.write(path, self._puzzles.render(path))

    def __str__(self) -> str:
        return self._puzzles.render("puzzle.txt").decode()

    __repr__ = __str__

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzles, (_Rendered(self._puzzles),)


class Found(Printed):
    """The words that were found in a grid, and those that were not."""

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word that was found."""
        return frame(self.words)

    def __repr__(self) -> str:
        return str(self)


def _listed(words: Iterable[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def make(words: Iterable[str] = (), **options: Unpack[WordsearchMakeOptions]) -> Puzzles:
    """Hide `words` in a grid, or those of `from_`, `theme` or `dict`."""
    return Puzzles(_gridlex.make_puzzles({**options, "words": _listed(words)}))


def solve(
    grid_file: Input, words: Iterable[str] = (), **options: Unpack[WordsearchSolveOptions]
) -> Found:
    """Find `words` in the grid of a file, or those that it has `listed`, or else all."""
    given = {**options, "grid": grid_file, "words": _listed(words)}
    return Found(*_gridlex.solve_puzzles(given, False)[0])


def solve_all(
    grid_file: Input, words: Iterable[str] = (), **options: Unpack[WordsearchSolveOptions]
) -> list[Found]:
    """As `solve`, for each puzzle of a file that may hold several."""
    given = {**options, "grid": grid_file, "words": _listed(words)}
    return [Found(*found) for found in _gridlex.solve_puzzles(given, True)]
