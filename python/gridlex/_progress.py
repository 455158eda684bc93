"""The bar that a long call shows, where someone is watching."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from ._gridlex import Progress

Callback: TypeAlias = Callable[[Progress], object]
# A callback; or whether to show a bar, which by default is shown on a terminal or in a notebook.
Watcher: TypeAlias = Callback | bool | None

# A call that ends sooner shows nothing.
DELAY = 0.3


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


@contextmanager
def watching(progress: Watcher) -> Iterator[Callback | None]:
    """The callback that `progress` stands for."""
    if callable(progress):
        yield progress
        return
    if not (_is_watched() if progress is None else progress):
        yield None
        return

    bar: Any = None
    began = time.monotonic()

    def show(now: Progress) -> None:
        nonlocal bar
        if time.monotonic() < began + DELAY:
            return
        if bar is None:
            from tqdm import tqdm

            layout = "{desc}" if now.share is None else "{percentage:3.0f}% |{bar:24}| {desc}"
            bar = tqdm(total=1, bar_format=layout, leave=False)
        bar.n = now.share or 0
        bar.set_description_str(
            f"{now}" + ("" if now.left is None else f", {now.left:,.0f} s left")
        )

    try:
        yield show
    finally:
        if bar is not None:
            bar.close()
