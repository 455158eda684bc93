"""Describing and designing sets of dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from . import _gridlex
from ._calls import run
from ._options import DiceDesignOptions, DiceShowOptions, Input
from ._progress import Watcher
from ._results import WIDTH, Design, Printed, frame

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
        return f"<Profile: {len(self.dice)} dice, {self.mean_words:.1f} words a board>"


def show(dice: Input, /, **options: Unpack[DiceShowOptions]) -> Profile:
    """Describe a retail set, such as "new", or a file of dice."""
    return Profile(*_gridlex.show_dice({**options, "set": dice}, WIDTH))


def design(*, progress: Watcher = None, **options: Unpack[DiceDesignOptions]) -> Design:
    """Search for six-faced dice that hold every letter, and give as many words as they can."""
    return cast(Design, run("dice design", progress=progress, **options))
