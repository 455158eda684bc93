"""Each call gives what its command gives, and takes all its options."""

import io
import re
import typing
from pathlib import Path

import pytest
from conftest import command, command_json, outside_run

import gridlex
from gridlex import _options

SMALL = {"dict": "words.txt", "size": (2, 3), "alphabet": "aeinstq", "qu": True}
CALLS = {
    "solve": (gridlex.solve, _options.SolveOptions),
    "score": (gridlex.score, _options.ScoreOptions),
    "generate": (gridlex.generate, _options.GenerateOptions),
    "batch": (gridlex.batch, _options.BatchOptions),
    "tail": (gridlex.tail, _options.TailOptions),
    "search": (gridlex.search, _options.SearchOptions),
    "prove": (gridlex.prove, _options.ProveOptions),
    "merge": (lambda **given: gridlex.merge([], **given), _options.MergeOptions),
    "report": (lambda **given: gridlex.report([], **given), _options.ReportOptions),
    "dice design": (gridlex.dice.design, _options.DiceDesignOptions),
    "dice show": (lambda **given: gridlex.dice.show("new", **given), _options.DiceShowOptions),
    "puzzle": (gridlex.puzzle, _options.PuzzleOptions),
    "wordsearch make": (gridlex.wordsearch.make, _options.WordsearchMakeOptions),
    "wordsearch solve": (
        lambda **given: gridlex.wordsearch.solve("x", **given),
        _options.WordsearchSolveOptions,
    ),
}


def flags(options):
    def flag(name, value):
        value = "x".join(map(str, value)) if isinstance(value, tuple) else value
        return f"--{name.strip('_').replace('_', '-')}" + ("" if value is True else f" '{value}'")

    return " ".join(flag(name, value) for name, value in options.items())


@pytest.mark.parametrize("name", CALLS)
def test_every_option_is_a_keyword(name):
    call, typed = CALLS[name]
    options = re.findall(r"^ {2,6}(?:-\w, )?--([a-z-]+)", command(f"{name} --help"), re.MULTILINE)
    wanted = {option.replace("-", "_").replace("from", "from_") for option in options}
    # Every command takes --encoding, though a report reads no text that could have one.
    wanted -= {"help", "json"} | ({"encoding"} if name == "report" else set())
    keywords = set(typing.get_type_hints(typed, localns={"Dictionary": gridlex.Dictionary}))
    assert wanted <= keywords | ({"canonical"} if name == "score" else set())
    with pytest.raises(TypeError, match="'unheard_of'"):
        call(unheard_of=1)
    # A value that nothing takes shows that the keyword is read, and not only let through.
    hints = typing.get_type_hints(typed, localns={"Dictionary": gridlex.Dictionary})
    for keyword in sorted(name for name, hint in hints.items() if hint is not bool):
        with pytest.raises(gridlex.Error, match=f"^{keyword}: expected"):
            call(**{keyword: True})


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("batch", {**SMALL, "boards": "2k", "seed": 1, "top": 3, "tile_stats": True, "best_of": 7}),
        ("batch", {"dict": "words.txt", "dice": "big", "boards": 90, "seed": 2, "shard": "1/2"}),
        ("batch", {"dict": "words.txt", "from_": "boards.txt", "word_stats": True}),
        ("tail", {**SMALL, "at": 6, "seed": 1, "replicates": 2, "population": 32}),
        ("search", {**SMALL, "seed": 1, "evaluations": 500, "word": "tin", "exclude": "q"}),
        ("prove", {**SMALL, "at": 12, "objective": "words"}),
        ("dice design", {**SMALL, "seed": 1, "steps": 5, "max_repeats": 3}),
        ("batch", {**SMALL, "boards": 500, "seed": 1, "wrap": True, "reuse": True}),
        ("puzzle", {"pattern": "q???/????/????/????", "required": "20-40", "seed": 1}),
        ("dice show", {"dict": "words.txt", "boards": 100}),
        ("wordsearch make", {"theme": "animals", "count": 5, "seed": 1, "level": "easy"}),
    ],
)
def test_results_equal_the_commands(name, options):
    arguments = f"{name} {'new' if name == 'dice show' else ''} {flags(options)}"
    assert outside_run(CALLS[name][0](**options).to_dict()) == command_json(arguments)


def test_solving_scoring_and_generating():
    words = gridlex.Dictionary("words.txt")
    found = gridlex.solve("TE/AS", dict=words)
    assert found.to_dict() == command_json("solve te/as --dict words.txt")
    assert (found.score, found.words[0]) == (7, ("eat", 1, [(0, 1), (1, 0), (0, 0)]))

    boards = gridlex.generate(**SMALL, boards=500, seed=1)
    assert boards == command(f"generate {flags(SMALL)} --boards 500 --seed 1").split()
    Path("boards.txt").write_text("\n".join(boards))
    printed = [
        line.split("\t") for line in command("score boards.txt --dict words.txt").splitlines()
    ]
    for scores, counts in (
        gridlex.score(boards, dict=words),
        gridlex.score(file="boards.txt", dict=words),
    ):
        assert list(zip(scores, counts, strict=True)) == [(int(s), int(n)) for _, s, n in printed]
    assert gridlex.score(["ts/ea"], dict=words, canonical=True)[2] == ["ae/st"]
    assert [len(array) for array in gridlex.score([], dict=words)] == [0, 0]

    picked = gridlex.generate(**SMALL, seed=1, find=2, words=(3, 4), json=True)
    assert [3 <= len(board["words"]) <= 4 for board in picked] == [True, True]


def test_shards_merge_and_reports_are_the_commands():
    options = {**SMALL, "boards": 600, "seed": 1}
    gridlex.batch(**options, shard=(0, 2), out="0.json")
    merged = gridlex.merge(["0.json", gridlex.batch(**options, shard=(1, 2))])
    assert outside_run(merged.to_dict()) == outside_run(gridlex.batch(**options).to_dict())
    with pytest.raises(gridlex.Error, match="shard 1 of 2"):
        gridlex.merge([gridlex.load("0.json")])

    merged.save("all.json")
    gridlex.report("all.json", out="ours.html", title="Tiny")
    command("report all.json --out theirs.html --title Tiny")
    assert Path("ours.html").read_bytes() == Path("theirs.html").read_bytes()


def test_text_in_memory_is_read_as_its_file_is():
    words, boards = Path("words.txt").read_text(), Path("boards.txt").read_bytes()
    in_memory = gridlex.batch(dict=io.StringIO(words), from_=boards)
    expected = command_json("batch --dict words.txt --from boards.txt")
    assert outside_run(in_memory.to_dict()) == expected
    assert gridlex.load(io.BytesIO(in_memory.to_json().encode())).boards == 2
    assert "été" in gridlex.Dictionary(io.StringIO("été"), encoding="windows-1251")


def test_a_design_is_a_job_like_any_other():
    shards = [gridlex.run("dice design", **SMALL, seed=1, steps=2, shard=(k, 2)) for k in (0, 1)]
    gridlex.merge(shards).save("dice.txt")
    assert gridlex.load("dice.txt").mean_words == max(shard.mean_words for shard in shards)
    assert gridlex.dice.design(dict="words.txt", steps=3, out="dice.txt", resume=True).steps == 3


def test_a_word_search_is_saved_and_solved():
    gridlex.wordsearch.make(["otter", "sea lion"], seed=1).save("puzzle.txt")
    found = gridlex.wordsearch.solve("puzzle.txt", listed=True)
    assert found.to_dict() == command_json("wordsearch solve puzzle.txt --listed")
    assert len(found.to_pandas()) == 2
    gridlex.wordsearch.make(["otter"], seed=1, puzzles=3).save("three.txt")
    assert len(gridlex.wordsearch.solve_all("three.txt", listed=True)) == 3
