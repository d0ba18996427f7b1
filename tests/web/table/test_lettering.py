"""Sizes at which words fit."""

from war.web.table.lettering import LINE_HEIGHT, ems, on_one_line, wrapped


def test_wide_letters_are_written_smaller():
    sizes = [on_one_line(letter * 8, 100, 30) for letter in "iaW美"]
    assert sizes == sorted(sizes, reverse=True) and sizes[0] == 30 and sizes[-1] < 12


def test_words_take_a_second_line_only_where_that_makes_them_larger():
    text = "Those who tied have no cards left, so the others fight."
    assert wrapped("Tap", 300, 40, 20) == 20
    assert wrapped(text, 300, 12, 20) == 300 / ems(text)
    assert 300 / ems(text) < wrapped(text, 300, 40, 20) <= 40 / 2 / LINE_HEIGHT


def test_with_no_room_there_is_no_size():
    assert wrapped("Tap", -4, 40, 20) == 0
