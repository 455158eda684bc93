"""Describing and designing sets of dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _gridlex
from ._options import DesignOptions, Path, ShowOptions
from ._progress import Watcher, watching
from ._results import WIDTH, Printed, frame

if TYPE_CHECKING:
    import pandas as pd
    from typing_extensions import Unpack

__all__ = ["Design", "Profile", "design", "show"]


class Profile(Printed):
    """A set's faces, letter shares, mean words and share of poor boards."""

    def to_pandas(self) -> pd.DataFrame:
        """A row for each tile, with its share of the cells."""
        return frame(self.shares)

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__}: {len(self.dice)} dice, {self.mean_words:.1f} words a board>"
        )


class Design(Profile):
    """Dice that were designed, and how they did on fresh rolls."""

    def __init__(self, as_json: str, text: str, file: str) -> None:
        super().__init__(as_json, text)
        self._file = file

    def save(self, path: Path) -> None:
        """Save them as a dice file, which `dice=` takes."""
        _gridlex.write(path, self._file.encode())


def show(dice: Path, /, **options: Unpack[ShowOptions]) -> Profile:
    """Describe a retail set, such as "new", or a file of dice."""
    return Profile(*_gridlex.show_dice(dice, options, WIDTH))


def design(*, progress: Watcher = None, **options: Unpack[DesignOptions]) -> Design:
    """Search for six-faced dice that hold every letter, and give as many words as they can."""
    with watching(progress) as callback:
        return Design(*_gridlex.design_dice(options, callback, WIDTH))
