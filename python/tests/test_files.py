"""Files that change or are in use, and text that a terminal would obey."""

from pathlib import Path

import pytest

import gridlex


@pytest.mark.parametrize("is_cut", [False, True])
def test_a_dictionary_outlasts_its_file(is_cut):
    gridlex.Dictionary.from_words(["tea", "eat"]).save("words.glx")
    gridlex.Dictionary.from_words(["sea", "sat"]).save("other.glx")
    words = gridlex.Dictionary("words.glx")
    Path("words.glx").write_bytes(b"" if is_cut else Path("other.glx").read_bytes())
    assert words.words() == ["eat", "tea"]


def test_a_file_has_one_writer_until_its_call_ends():
    def write_too(_):
        gridlex.Dictionary("words.txt").save("run.json")

    with pytest.raises(gridlex.Error, match="another run is writing"):
        gridlex.batch(dict="words.txt", boards="1T", out="run.json", progress=write_too)
    gridlex.batch(dict="words.txt", boards=1, out="run.json", force=True)


def test_errors_and_text_are_escaped():
    with pytest.raises(OSError, match=r"a\\u\{9b\}b"):
        gridlex.load("a\x9bb")
    assert r"a\u{1b}b" in str(gridlex.wordsearch.make(["tea"], title="a\x1bb"))
