"""Nothing on the felt overlaps or leaves it, for any seats, seating and screen."""

import random
from itertools import combinations, product

import pytest

from war.web.table.geometry import BOTTOM, facing, inset, leftness
from war.web.table.layout import Asking, Setup, lay_out, sticker_in
from war.web.table.spots import FRACTION, ONE_CARD, PAIR, fan
from war.web.table.stations import COMMON_PLAN
from war.web.table.tactics.plan import TACTICS_PLAN

# What the toolbar and the line over the table leave of 320×454 and of 568×320.
SMALLEST_FELTS = ((314, 360), (510, 280))
MIXES = [mix for seats in (2, 3, 4) for mix in product((True, False), repeat=seats) if any(mix)]
ROUNDING = 0.01


def setup_of(felt, people, **changes):
    plain = {"is_beside": False, "group": ONE_CARD, "has_ladder": False, "asks": False}
    fields = plain | {"plan": COMMON_PLAN} | changes
    return Setup(width=felt[0], height=felt[1], people=people, **fields)


def edges(box):
    x, y, width, height, _ = facing(box, BOTTOM)
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def is_within(box, outer):
    left, top, right, bottom = edges(box)
    return min(left - outer[0], top - outer[1], outer[2] - right, outer[3] - bottom) > -ROUNDING


def overlap(one, other):
    is_beside = one[2] - other[0] <= ROUNDING or other[2] - one[0] <= ROUNDING
    return not is_beside and one[3] - other[1] > ROUNDING and other[3] - one[1] > ROUNDING


def layouts(people):
    """Every state of the table: on the smallest felts, and on a sample of larger ones."""
    chance = random.Random(str(people))
    felts = list(SMALLEST_FELTS)
    for width, height in SMALLEST_FELTS * 2:
        felts.append((width * 7 ** chance.random() ** 2, height * 5 ** chance.random() ** 2))
    for felt, is_beside, asks, is_war in product(felts, *[(False, True)] * 3):
        for group, has_ladder in (
            (ONE_CARD, False),
            (ONE_CARD, True),
            (PAIR, False),
            (FRACTION, False),
        ):
            setup = setup_of(
                felt,
                people,
                is_beside=is_beside,
                group=group,
                has_ladder=has_ladder,
                asks=asks,
            )
            asked = [seat for seat, is_person in enumerate(people) if is_person and asks]
            questions = [Asking(seat, share) for seat in asked for share in (0, 0.48, 0.62)]
            for asking in [None, *chance.sample(questions, min(1, len(asked)))]:
                case = setup, is_war, asking, chance.random() < 0.3
                yield case, lay_out(*case)


def in_sight(layout, is_war):
    """By name. Stations make way for a panel."""
    boxes = {f"strip {edge}": box for edge, box in layout.strips.items()}
    for seat, (station, spot) in enumerate(zip(layout.stations, layout.spots, strict=True)):
        own = {} if layout.is_cleared else station._asdict()
        own |= {f"hand {at}": box for at, box in enumerate(own.pop("hand", ()))}
        own |= {f"card {at}": box for at, box in enumerate(spot.fronts)}
        own |= {"working": spot.working} if len(spot.fronts) > 1 else {}
        own |= {"tray": spot.tray} if is_war else {}
        boxes |= {f"seat {seat}'s {name}": box for name, box in own.items()}
    return boxes | ({"panel": layout.panel} if layout.panel else {})


def assert_tidy(layout, case):
    setup, is_war = case[:2]
    boxes = in_sight(layout, is_war)
    for name, box in boxes.items():
        assert min(box.width, box.height) > 0, (name, case)
        assert is_within(box, (0, 0, setup.width, setup.height)), (name, case)
    pairs = combinations([(name, edges(box)) for name, box in boxes.items()], 2)
    assert [(one[0], other[0]) for one, other in pairs if overlap(one[1], other[1])] == [], case


@pytest.mark.parametrize("people", MIXES, ids=lambda mix: "".join("cp"[each] for each in mix))
def test_nothing_overlaps_or_leaves_the_felt(people):
    for case, layout in layouts(people):
        assert_tidy(layout, case)


@pytest.mark.parametrize("felt", [(314, 470), (580, 330)], ids=["320×568", "640×360"])
def test_in_tactics_every_card_of_a_hand_and_each_deck_is_big_enough_to_hit(felt):
    for people, is_beside, is_war, has_ladder in product(MIXES[:3], *[(False, True)] * 3):
        setup = setup_of(
            felt, people, is_beside=is_beside, has_ladder=has_ladder, plan=TACTICS_PLAN
        )
        layout = lay_out(setup, is_war)
        assert_tidy(layout, (setup, is_war))
        for station in layout.stations:
            assert min(box.width for box in (station.deck, *station.hand)) >= 44, setup
            assert sorted(station.hand, key=lambda box: leftness(box, box.turn)) == [*station.hand]


@pytest.mark.parametrize("felt", SMALLEST_FELTS)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_longest_war_stays_in_its_tray_with_every_corner_in_sight(felt, seats):
    layout = lay_out(setup_of(felt, (True,) * seats), is_war=True)
    for spot, count in product(layout.spots, range(1, 54)):
        cards = fan(spot.tray, count, spot.fronts[0].width)
        assert len(cards) == count and all(is_within(card, edges(spot.tray)) for card in cards)
        gaps = [abs(a.x - b.x) + abs(a.y - b.y) for a, b in combinations(cards, 2)]
        assert all(gap > cards[0].width / 3 for gap in gaps)


@pytest.mark.parametrize("felt", SMALLEST_FELTS)
def test_in_a_war_each_seats_cards_lie_apart_and_the_sticker_covers_none(felt):
    for people, is_beside in product(MIXES, (False, True)):
        layout = lay_out(setup_of(felt, people, is_beside=is_beside), is_war=True)
        trays = [spot.tray for spot in layout.spots]
        for one, other in combinations(trays, 2):
            assert not overlap(edges(inset(one, -6)), edges(inset(other, -6))), people
        assert not any(overlap(edges(sticker_in(layout.middle)), edges(tray)) for tray in trays)


def test_every_card_is_upright_for_whoever_is_asked_about_it():
    for seat, share in product(range(4), (0, 0.48, 0.62)):
        setup = setup_of(SMALLEST_FELTS[0], (True,) * 4, asks=True)
        layout = lay_out(setup, asking=Asking(seat=seat, share=share))
        assert {spot.fronts[0].turn for spot in layout.spots} == {layout.stations[seat].deck.turn}


@pytest.mark.parametrize("felt", SMALLEST_FELTS)
def test_each_person_has_an_edge_or_all_sit_upright_and_the_first_is_at_the_bottom_left(felt):
    for people, is_beside in product(MIXES, (False, True)):
        stations = lay_out(setup_of(felt, people, is_beside=is_beside)).stations
        decks = [
            station.deck for station, is_person in zip(stations, people, strict=True) if is_person
        ]
        assert len({deck.turn for deck in decks}) == (1 if is_beside else len(decks))
        assert decks[0].turn == BOTTOM and all(decks[0].x < deck.x for deck in decks[1:2])


@pytest.mark.parametrize("felt", [(314, 470), (580, 330)], ids=["320×568", "640×360"])
def test_a_card_that_answers_a_question_is_big_enough_to_tap(felt):
    for people, is_beside, is_war, group in product(
        MIXES, *[(False, True)] * 2, (ONE_CARD, PAIR, FRACTION)
    ):
        setup = setup_of(
            felt,
            people,
            is_beside=is_beside,
            group=group,
            has_ladder=group == ONE_CARD,
            asks=True,
        )
        for seat in (seat for seat, is_person in enumerate(people) if is_person):
            layout = lay_out(setup, is_war, Asking(seat, 0))
            assert min(min(spot.slot[2:4]) for spot in layout.spots) >= 44, (setup, is_war, seat)
