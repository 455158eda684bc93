"""Progress, Ctrl-C, notes and errors."""

import _thread
import signal
import threading
from pathlib import Path

import pytest

import gridlex

ENDLESS = {"dict": "words.txt", "boards": "1T", "seed": 1, "threads": 1}


def test_a_callback_sees_the_work_advance_and_stops_it():
    seen = []
    result = gridlex.batch(**ENDLESS, progress=lambda now: seen.append(now) or now.done == 0)
    assert result.partial
    assert 0 < seen[-1].done <= result.boards
    assert (seen[-1].unit, seen[0].share) == ("boards", 0)


@pytest.mark.parametrize(
    "call",
    [
        lambda: gridlex.batch(**ENDLESS),
        lambda: gridlex.generate(**ENDLESS, words="19"),
        lambda: gridlex.tail(dict="words.txt", at=9, time="1d"),
        lambda: gridlex.search(dict="words.txt", time="1d"),
        lambda: gridlex.solve("****/****/****/****", dict=gridlex.Dictionary()),
    ],
)
def test_another_thread_runs_meanwhile_and_can_interrupt(call):
    # A process that a script starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()


def test_an_exception_in_the_callback_ends_the_call_and_leaves_a_checkpoint():
    with pytest.raises(ZeroDivisionError):
        gridlex.batch(**ENDLESS, out="run.json", progress=lambda now: now.done and 1 / 0)
    assert gridlex.load("run.json").partial


def test_a_bar_is_shown_if_asked_for(capsys):
    gridlex.search(dict="words.txt", time=1, seed=1, progress=True)
    assert "boards" in capsys.readouterr().err


def test_notes_are_logged(caplog):
    seed = gridlex.batch(dict="words.txt", boards=1).config["seed"]
    assert caplog.messages == [f"seed {seed}"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gridlex.solve("ab/c"), "row"),
        (lambda: gridlex.solve(), "either a board"),
        (lambda: gridlex.score(["ab/cd", ""], dict="words.txt"), "board 1"),
        (lambda: gridlex.batch(boards=-1), "boards: expected a whole number"),
        (lambda: gridlex.batch(threads=0), "threads"),
        (lambda: gridlex.batch(dice="new", alphabet="ab"), "dice cannot be used with alphabet"),
        (lambda: gridlex.batch(from_="boards.txt", seed=1), "seed cannot be used with from_"),
        (lambda: gridlex.batch(exhaustive=True, size=2, boards=5), "be used with exhaustive"),
        (lambda: gridlex.batch(resume=True), "^resume needs out"),
        (lambda: gridlex.batch(from_="boards.txt", out="boards.txt", force=True), "would replace"),
        (
            lambda: gridlex.batch(dict=gridlex.Dictionary("words.txt"), add_words="x"),
            "already open",
        ),
        (lambda: gridlex.tail(), "give at$"),
        (lambda: gridlex.search(time=float("nan")), "time"),
        (lambda: gridlex.merge([]), "no results"),
        (lambda: gridlex.load("words.txt"), "not a whole gridlex result"),
        (lambda: gridlex.wordsearch.make(["elephant"], size=3), "(?i)elephant"),
    ],
)
def test_bad_input_is_an_error_that_names_its_cause(call, cause):
    with pytest.raises(gridlex.Error, match=cause):
        call()


def test_errors_have_details_and_files_raise_os_errors():
    with pytest.raises(ValueError, match="64") as raised:
        gridlex.batch(size=9)
    assert (raised.value.kind, raised.value.value, raised.value.limit) == ("limit", "81", 64)
    with pytest.raises(FileNotFoundError, match="absent"):
        gridlex.Dictionary(Path("absent.txt"))
