"""Solve millions of Boggle boards a second, study their scores, and find and prove records.

Each function is a command of `gridlex`, and its keywords are that command's options, with `_` for
`-` and `from_` for `--from`.

>>> import gridlex
>>> gridlex.solve("te/an").score
17
>>> gridlex.batch(boards=1000, seed=1, dice="new").boards
1000

Bad input raises `Error`, and a file that cannot be read `OSError`. A long call takes `progress`: a
function that is given a `Progress` and may return False to stop, or else whether to show a bar.
What the command notes on standard error goes to the logger named "gridlex".
"""

from . import dice, wordsearch
from ._calls import batch, generate, load, merge, prove, report, run, score, search, solve, tail
from ._gridlex import VERSION, Dictionary, Error, Progress
from ._puzzles import Boards, puzzle
from ._results import Estimate, JobResult, Proof, Records, Report, Result, Solution, Summary, Word

__version__ = VERSION
__all__ = [
    "Boards",
    "Dictionary",
    "Error",
    "Estimate",
    "JobResult",
    "Progress",
    "Proof",
    "Records",
    "Report",
    "Result",
    "Solution",
    "Summary",
    "Word",
    "batch",
    "dice",
    "generate",
    "load",
    "merge",
    "prove",
    "puzzle",
    "report",
    "run",
    "score",
    "search",
    "solve",
    "tail",
    "wordsearch",
]
