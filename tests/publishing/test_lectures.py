"""The shape of the lectures, and who gets them."""

import re

import pytest
from nbformat.v4 import new_markdown_cell, new_notebook

from fisher_helpers import plots
from fisher_helpers.publishing.copying import copy_course
from fisher_helpers.publishing.course import lectures_in, lessons_folder
from fisher_helpers.publishing.decks import SINGLE_DECK, decks_of
from fisher_helpers.publishing.export import read_all
from fisher_helpers.publishing.lessons import slide_type, tags_of
from fisher_helpers.publishing.rendering import render

DECKS = decks_of(read_all(lectures_in(lessons_folder()), lessons_folder()))
each_deck = pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)


def text_of(slide):
    return "\n".join(cell.source for cell in slide.cells)


def test_there_are_three_lectures_and_the_single_one():
    assert len({deck.title for deck in DECKS.values()}) == 4


@each_deck
def test_a_lecture_fills_75_minutes(deck):
    assert 72 <= deck.minutes <= 76
    assert 30 <= len(deck.slides) <= 45


@each_deck
def test_every_slide_has_a_heading_and_timed_notes(deck):
    for slide in deck.slides:
        assert slide.cells[0].source.startswith("#")
        assert slide.minutes > 0
        assert slide.notes


@each_deck
def test_a_vote_has_its_answer_on_the_slide_and_a_wrong_one_in_the_notes(deck):
    for slide in deck.slides:
        is_vote = any("choices" in tags_of(cell) for cell in slide.cells)
        assert is_vote or "widgets." not in text_of(slide)
        if is_vote:
            assert slide_type(slide.cells[-1]) == "fragment"
            assert any("beside" in tags_of(cell) for cell in slide.cells)
            right = re.match(r"> \*\*([ABC])\.", slide.cells[-1].source)[1]
            assert re.search(r"Expect ([ABC])\b", slide.notes)[1] != right


@each_deck
def test_a_vote_or_a_task_keeps_all_its_fragments_out_of_the_handout(deck):
    for slide in deck.slides:
        heading, blocks = render(slide.cells)
        if "Your turn" in heading or any("choices" in block.tags for block in blocks):
            assert [block.is_answer for block in blocks] == [block.step > 0 for block in blocks]
            assert blocks[-1].is_answer


@each_deck
def test_a_stand_in_is_called_invented(deck):
    for text in map(text_of, deck.slides):
        if re.search("stand.in|RepairExplorer", text):
            assert "invent" in text
            assert "50.85%" not in text or re.search("proves? nothing", text)


def test_the_single_lecture_points_to_no_other():
    for slide in DECKS[SINGLE_DECK].slides:
        elsewhere = r"(next|last) (time|lecture|slide)|lecture \d"
        assert not re.search(elsewhere, text_of(slide) + slide.notes, re.I)


def test_tags_choose_the_single_lecture_which_has_its_own_title_and_timing():
    def cell(source, kind, *tags):
        return new_markdown_cell(
            source, metadata={"slideshow": {"slide_type": kind}, "tags": [*tags]}
        )

    cells = [cell("# Series", "slide"), cell("# Alone", "slide", "single-only")]
    cells += [cell("Both", "slide", "single"), cell("**3 min; single lecture 2 min.** Hi", "notes")]
    decks = decks_of({"a": new_notebook(cells=cells)})
    found = [(deck.title, len(deck.slides), deck.minutes) for deck in decks.values()]
    assert found == [("Series", 2, 3), ("Alone", 2, 2)]


def test_a_learners_copy_has_no_lectures_and_no_exam(tmp_path):
    copy_course(lessons_folder(), tmp_path)
    assert (tmp_path / "primers").is_dir()
    assert not (tmp_path / "lectures").exists()


def test_a_figure_for_a_slide_has_the_size_asked_for():
    original = plots.folds(5)
    enlarged = plots.for_slide(original, 600, 300)
    assert (enlarged.width, enlarged.alt) == (600, original.alt)
    assert enlarged.image.width / enlarged.image.height == pytest.approx(2, rel=0.01)
