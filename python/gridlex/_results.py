"""What the calls return."""

from __future__ import annotations

import io
import json
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from . import _gridlex
from ._options import Path

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

# The columns that text is set in.
WIDTH = 88


def frame(rows: Any) -> pd.DataFrame:
    """pandas is imported only for those who ask for it."""
    import pandas as pd

    return pd.DataFrame(rows)


class Result:
    """What a command prints with `--json`. Each key is an attribute too, and `str` is its text."""

    def to_json(self) -> str:
        """The command's JSON, on one line."""
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        parsed: dict[str, Any] = json.loads(self.to_json())
        return parsed

    def save(self, path: Path) -> None:
        """Save the JSON at `path`, replacing any file there."""
        _gridlex.write(path, self.to_json().encode())

    @cached_property
    def _keys(self) -> dict[str, Any]:
        return self.to_dict()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._keys:
            raise AttributeError(f"a {type(self).__name__} has no {name!r}")
        return self._keys[name]


class Printed(Result):
    """A result that is held as the command prints it."""

    def __init__(self, as_json: str, text: str) -> None:
        self._json, self._text = as_json, text

    def to_json(self) -> str:
        return self._json

    def __str__(self) -> str:
        return self._text


class Word(NamedTuple):
    """A word on a board, with the row and column of each cell on one of its paths."""

    word: str
    points: int
    path: list[tuple[int, int]]


class Solution(Result):
    """A board's words and score."""

    def __init__(self, solved: _gridlex.Solved) -> None:
        self._solved = solved
        self.score = solved.score

    @cached_property
    def board(self) -> str:
        """The board's printed form."""
        return self._solved.board

    @cached_property
    def words(self) -> list[Word]:
        """Shortest first, and then in alphabetical order."""
        return list(map(Word._make, self._solved.words()))

    @cached_property
    def _forms(self) -> tuple[str, str, str]:
        return self._solved.forms(WIDTH)

    def to_json(self) -> str:
        return self._forms[0]

    def to_pandas(self) -> pd.DataFrame:
        """A row for each word."""
        return frame(self.words).reindex(columns=Word._fields)

    def __str__(self) -> str:
        return self._forms[1]

    def __repr__(self) -> str:
        return f"<Solution: {self.board}, {self.score:,} points from {len(self.words):,} words>"

    def _repr_html_(self) -> str:
        return self._forms[2]

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("score", "board", "words", "_forms")}


class JobResult(Result):
    """The result of a job, which `merge` and `report` take."""

    _table = "boards"

    def __init__(self, saved: _gridlex.Saved) -> None:
        self._saved = saved

    def to_json(self) -> str:
        return self._saved.to_json()

    def save(self, path: Path) -> None:
        """Save it as `out=` does, replacing any file at `path`."""
        self._saved.save(path)

    def to_pandas(self, table: str | None = None) -> pd.DataFrame:
        """One of the tables of `gridlex report --table`: by default the scores or the boards."""
        import pandas as pd

        text = io.StringIO(self._saved.csv(table or self._table).removeprefix("\ufeff"))
        return pd.read_csv(text, keep_default_na=False, na_values=[""]).drop(columns="result")

    def __str__(self) -> str:
        return self._saved.text(WIDTH)

    def __repr__(self) -> str:
        try:
            return f"<{type(self).__name__}: {self._saved.finding()}>"
        except _gridlex.Error:
            return f"<{type(self).__name__}, with nothing to show>"

    def _repr_html_(self) -> str | None:
        try:
            return self._saved.brief()
        except _gridlex.Error:
            return None

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_json, (self.to_json(),)


class Summary(JobResult):
    """The result of `batch`."""

    _table = "scores"

    def histogram(self, of: str = "score") -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Each value of `score`, `words` or `longest` that occurs, and how many boards have it."""
        if of not in ("score", "words", "longest"):
            raise _gridlex.Error(f"{of!r} is not score, words or longest")
        bins = np.array(self._keys[of]["histogram"], dtype=np.int64).reshape(-1, 2)
        return bins[:, 0], bins[:, 1]


class Estimate(JobResult):
    """The result of `tail`."""

    _table = "scores"

    def survival(self) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """The scores of the curve, and the chance of at least each."""
        curve = self._keys["curve"]
        scores = np.array([at["score"] for at in curve], dtype=np.int64)
        return scores, np.array([at["probability"] for at in curve], dtype=np.float64)


class Records(JobResult):
    """The result of `search`."""


class Proof(JobResult):
    """The result of `prove`."""


class Design(JobResult):
    """Dice that were designed, and how they did on fresh rolls. `save` writes a dice file."""

    def to_pandas(self, table: str | None = None) -> pd.DataFrame:
        """A row for each tile, with its share of the cells."""
        return frame(self.shares) if table is None else super().to_pandas(table)

    def __repr__(self) -> str:
        return f"<Design: {len(self.dice)} dice, {self.mean_words:.1f} words a board>"


class Report:
    """Results set side by side. A notebook shows the finding and its chart."""

    def __init__(self, finding: str, html: str, brief: str) -> None:
        self.finding, self.html, self._brief = finding, html, brief

    def __repr__(self) -> str:
        return f"<Report: {self.finding}>"

    def _repr_html_(self) -> str:
        return self._brief


def of_saved(saved: _gridlex.Saved) -> JobResult:
    kinds: dict[str, type[JobResult]] = {
        "batch": Summary,
        "tail": Estimate,
        "search": Records,
        "prove": Proof,
        "dice design": Design,
    }
    return kinds.get(saved.command(), JobResult)(saved)


def _from_json(text: str) -> JobResult:
    return of_saved(_gridlex.Saved(text))
