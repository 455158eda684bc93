"""Results in notebooks, pandas and other processes."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

import gridlex

SMALL = {"dict": "words.txt", "size": 2, "alphabet": "aenst"}
MAKERS = {
    "solve": partial(gridlex.solve, "te/as", dict="words.txt"),
    "batch": partial(gridlex.batch, **SMALL, boards=300, seed=1),
    "tail": partial(gridlex.tail, **SMALL, at=5, replicates=2, population=32),
    "search": partial(gridlex.search, **SMALL, evaluations=300),
    "prove": partial(gridlex.prove, **SMALL),
    "dice": partial(gridlex.dice.show, "new", dict="words.txt", boards=9),
    "puzzle": partial(gridlex.wordsearch.make, ["otter"], seed=1),
}


@pytest.mark.parametrize("name", MAKERS)
def test_a_result_is_shown_tabled_and_pickled(name):
    result = MAKERS[name]()
    again = pickle.loads(pickle.dumps(result))
    assert (again.to_dict(), str(again), repr(again)) == (
        result.to_dict(),
        str(result),
        repr(result),
    )
    assert " object at " not in repr(result)
    assert len(again.to_pandas()) > 0
    if name not in ("dice", "puzzle"):
        assert "<svg" in again._repr_html_()


def test_histograms_are_arrays():
    result = MAKERS["batch"]()
    scores, boards = result.histogram()
    assert (boards.sum(), scores @ boards) == (300, result.score["sum"])
    assert result.to_pandas()["boards"].tolist() == boards.tolist()


def shard(words, index):
    return gridlex.batch(dict=words, boards=200, seed=1, shard=(index, 2))


def test_dictionaries_and_results_cross_a_process_pool():
    words = gridlex.Dictionary("words.txt")
    whole = gridlex.batch(dict=words, boards=200, seed=1)
    with ProcessPoolExecutor(2) as pool:
        assert gridlex.merge(pool.map(shard, [words] * 2, range(2))).score == whole.score
