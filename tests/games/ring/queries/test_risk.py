"""The odds, against enumerations that share no code with the engine."""

import random
from fractions import Fraction
from itertools import permutations, product

import pytest

from referee.games.ring.model.ids import HOBBITS
from referee.games.ring.queries import risk
from referee.text import render
from tests.games.ring.table import DARK, FOES, SAURON, Scene, event

DIE = [0, 1, 2, 3, "cards", "eye"]


def after_roll(hobbit, space, sauron, face, can_discard):
    """His space, Sauron's, and whether he is left."""
    if face == "eye":
        sauron -= 1
    elif face != "cards":
        space += min(face, 1) if hobbit == "sam" else face
    return sauron, space < sauron and (can_discard or face != "cards")


@pytest.mark.parametrize(("hobbit", "gap", "boxes"), list(product(["frodo", "sam"], range(1, 6), [(), (FOES,)])))
def test_a_roll(hobbit, gap, boxes):
    table = Scene(boxes=boxes, **{hobbit: {"space": 12 - gap}})
    chance = risk.roll_risk(table.facts, table.now, hobbit)
    holding, empty_handed = (
        Fraction(sum(not after_roll(hobbit, 12 - gap, 12, face, able)[1] for face in DIE), 6)
        for able in (True, bool(boxes))
    )
    assert (chance.value, chance.value if chance.otherwise is None else chance.otherwise) == (holding, empty_handed)


def test_the_open_roll_of_valour_is_at_full_damage():
    table = event("moria", 1, boxes=[FOES], powers=["valour"], sam={"space": 10}).do("card", card="valour")
    assert risk.roll_risk(table.facts, table.now).value == Fraction(2, 6)


@pytest.mark.parametrize(("activities", "sundials", "payable"), [(3, 2, 1), (1, 4, 2), (2, 0, 2), (0, 2, 1), (3, 3, 0)])
def test_an_event_before_the_next_activity(activities, sundials, payable):
    out = {"friendship": 3, "travelling": 3, "fighting": 3, "hiding": 3 - activities, "sundial": 6 - sundials}
    out |= {"three-cards-or-event": int(payable < 1), "card-token-shield-or-event": int(payable < 2)}
    table = Scene(tiles=out | {"ring-bearer-corruption": 1, "two-corruption-or-sauron": 1})
    orders = [
        "".join(order).partition("A")[0]
        for order in permutations("A" * activities + "S" * sundials + "P" * payable + "x")
    ]
    paying, refusing = (
        Fraction(sum(bool(set(order) & set(bad)) for order in orders), len(orders)) for bad in ("S", "SP")
    )
    chance = risk.event_risk(table.facts, table.now)
    assert (chance.value, chance.value if chance.otherwise is None else chance.otherwise) == (paying, refusing)


def test_an_unknown_mix_gives_no_odds_until_the_table_enters_its_own():
    table = Scene(boxes=[DARK])
    assert risk.event_risk(table.facts, table.now).value is None
    made_up = {"sundial": 6, "symbols-or-event": 7, "two-cards-or-sauron": 10}
    table.do("answer", facts={"tiles": {tile: {"copies": {DARK: count}} for tile, count in made_up.items()}})
    assert risk.event_risk(table.facts, table.now).value == Fraction(12, 24)


def test_the_sauron_tiles_bring_no_event_so_their_mix_does_not_matter():
    table = Scene(boxes=[SAURON])
    assert risk.event_risk(table.facts, table.now).value == Fraction(6, 18)


def test_saurons_cards_have_no_odds():
    table = Scene("mordor", "mount-doom", boxes=[SAURON])
    assert risk.mount_doom(table.facts, table.now).value is risk.roll_risk(table.facts, table.now).value is None


def someone_survives(spaces, faces, can_discard):
    sauron = 12
    for (hobbit, space), face in zip(spaces.items(), faces, strict=True):
        if space < sauron:
            sauron, left = after_roll(hobbit, space, sauron, face, can_discard)
            if left:
                return True
    return False


@pytest.mark.parametrize("seed", range(12))
def test_mount_doom(seed):
    rng = random.Random(seed)
    players = HOBBITS[: 2 + seed % 4]
    first = rng.randrange(len(players))
    spaces = {hobbit: rng.randint(8, 11) for hobbit in players[first:] + players[:first]}
    hobbits = {hobbit: {"space": space} for hobbit, space in spaces.items()}
    table = Scene("mordor", "mount-doom" if seed % 3 else "tile", len(players), active=players[first], **hobbits)
    rolls = list(product(DIE, repeat=len(players)))
    holding, empty_handed = (
        Fraction(sum(someone_survives(spaces, faces, able) for faces in rolls), len(rolls)) for able in (True, False)
    )
    chance = risk.mount_doom(table.facts, table.now)
    assert (chance.value, chance.otherwise) == (holding, empty_handed)


def test_mount_doom_counts_the_roll_for_space_60():
    table = Scene("mordor", "action", markers={"travelling": 12}, frodo={"space": 9}).do(
        "play", card="white-travelling"
    )
    assert risk.mount_doom(table.facts, table.now).value == Fraction(5, 6)  # three dots now lose; later, Sam is safe


def test_if_the_scenario_ended_now():
    table = Scene(players=4, sam={"space": 10, "rings": 3}, pippin={"rings": 1}, merry={"suns": 1, "hearts": 1})
    forecast = risk.forecast(table.facts, table.now)
    assert [(fate.steps, fate.space, fate.eliminated) for fate in forecast.fates] == [
        (3, 3, False),
        (2, 12, True),
        (2, 2, False),
        (0, 0, False),
    ]
    assert (forecast.bearer, forecast.lost) == ("pippin", False)


def test_a_forecast_of_a_lost_game_has_no_bearer():
    table = Scene(frodo={"space": 9})
    forecast = risk.forecast(table.facts, table.now)
    assert (forecast.bearer, forecast.lost) == (None, True)


@pytest.mark.parametrize(("place", "step"), [("mordor", "tile"), ("rivendell", "fellowship")])
def test_there_is_no_forecast_where_no_life_tokens_are_counted(place, step):
    table = Scene(place, step)
    assert risk.forecast(table.facts, table.now) is None


def test_mount_doom_has_odds_only_in_mordor_while_the_game_is_on():
    assert [risk.mount_doom(it.facts, it.now) for it in (Scene(), event("mordor", 6))] == [None, None]


def test_the_rings_roll_has_odds_against_a_sauron_player_but_only_for_the_bearer():
    table = Scene(boxes=[SAURON], ring_used=False, frodo={"space": 10}).do("ring")
    chance = risk.roll_risk(table.facts, table.now)
    assert (chance.value, "1/2 (50%)" in render(chance.assumes)) == (Fraction(2, 6), True)
    assert risk.roll_risk(table.facts, table.now, "sam").value is None


def test_a_bag_with_neither_events_nor_activities_brings_no_event():
    out = {name: tile.copies["base"] for name, tile in Scene().facts.tiles.items() if tile.copies}
    table = Scene(tiles=out | {"ring-bearer-corruption": 1})
    assert risk.event_risk(table.facts, table.now).value == 0
