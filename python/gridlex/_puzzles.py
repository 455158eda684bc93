"""Puzzles that can be printed: word searches, and boards made to order."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from . import _gridlex
from ._options import Path, PuzzleOptions
from ._results import Result, frame

if TYPE_CHECKING:
    import pandas as pd
    from typing_extensions import Unpack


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


class Sheets(Result):
    """One puzzle, or several."""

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

    def save(self, path: Path) -> None:
        """Save them as .pdf, .svg, .png, .html, .txt, .csv or .json, by the ending of `path`."""
        _gridlex.write(path, self._puzzles.render(path))

    def __str__(self) -> str:
        return self._puzzles.render("puzzle.txt").decode()

    __repr__ = __str__

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (_Rendered(self._puzzles),)


class Boards(Sheets):
    """One board that was made to order, or several."""

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word of each board."""
        return frame(
            [
                {"puzzle": number, "required": part == "required", **word}
                for number, puzzle in enumerate(self.to_dicts())
                for part in ("required", "bonus")
                for word in puzzle[part]
            ]
        )


def listed(words: Iterable[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def puzzle(theme: Iterable[str] = (), **options: Unpack[PuzzleOptions]) -> Boards:
    """A board that holds the `theme` words and passes the filters, or one for `each` line."""
    return Boards(_gridlex.order_puzzles({**options, "theme": listed(theme)}))
