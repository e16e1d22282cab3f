"""Whatever is drawn can be asked: a tap opens its meaning, and every open question has its rule."""

from random import Random

import pytest

from referee.core.things import Thing
from referee.games import guide_of, load_game
from referee.games.ring.engine.registry import STEPS
from referee.games.ring.queries.play import open_question
from referee.games.thrones.engine.registry import steps_in
from referee.games.thrones.model.ids import VARIANTS
from referee.games.thrones.queries.open_rule import RULES, open_rule
from referee.games.thrones.rules.hooks import Step
from referee.journal.access import give_seat
from rulebook.rules import find_rule
from tests.games.ring import setups as ring
from tests.games.ring.screens.monkey import next_tap
from tests.games.ring.screens.tables import DARK, FOES, SAURON, game_at, table_at
from tests.games.ring.table import Scene
from tests.games.ring.variants.test_boxes import dark_lord
from tests.games.thrones import setups as thrones
from tests.games.thrones.screens.moments import MOMENTS, at
from tests.games.thrones.steering import Hasty
from tests.random_play import play
from tests.ui.tester import Tester, controls, walk, words


def meanings(tester):
    return [tap for tap in tester.controls() if tap.startswith(("rule:", "thing:"))]


def dead_ends(tester):
    def leads_somewhere(tap):
        kind, _, address = tap.partition(":")
        thing = Thing.at(address)
        return find_rule(address) if kind == "rule" else guide_of(thing.game).has(facts(thing.game), thing)

    def facts(title):
        return load_game(title).components()

    return [tap for tap in meanings(tester) if not leads_somewhere(tap)]


def parts(tester, look):
    return [node for node in walk(tester.frame["tree"]) if look in node[1].get("class", "").split()]


def rule_of_question(tester):
    (question,) = parts(tester, "question")
    (tap,) = controls(question)
    return find_rule(tap.removeprefix("rule:"))


def unanswering(node, tapped=False):
    """The pictures below a node on which a tap does nothing."""
    tag, about, children = node
    tapped = tapped or "data-tap" in about
    if tag == "img" and "glyph" in about.get("class", "") and not tapped:
        yield about["@src"]
    for child in children:
        if not isinstance(child, str):
            yield from unanswering(child, tapped)


@pytest.mark.parametrize(
    ("tap", "said"),
    [
        ("rule:ring.symbol.roll", "Roll the die"),
        ("thing:ring.card.book", "1 Hiding symbol"),
        ("rule:ring.symbol.fighting", "Fighting line"),
        ("rule:ring.symbol.heart", "Take a Heart"),
        ("rule:ring.corruption.line", "orruption"),
        ("thing:ring.figure.sauron", "On space"),
        ("thing:ring.hobbit.sam", "steps from Sauron"),
        ("thing:ring.place.mordor", "Mordor is still ahead"),
    ],
)
def test_the_table_in_moria_explains_itself(journal, tap, said):
    tablet = table_at(journal, "moria", "action").tap(tap)
    (sheet,) = parts(tablet, "sheet")
    assert said in words(sheet)


def test_a_space_that_the_table_has_read_says_what_was_read(journal):
    read = {"remembered": {"bree-hiding-1": [{"step": "sauron", "count": 2}]}}  # made up
    journal.my_copy.amend(load_game("ring"), read)
    tablet = table_at(journal, "bree", "action", boxes=[FOES])
    (line,) = parts(tablet, "ring-hiding")[:1]
    assert "rule:ring.symbol.shield" not in controls(line)
    assert "Hiding, space 1: Sauron moves 2" in tablet.tap("thing:ring.place.bree").text()


def test_a_foe_opens_its_card_only_where_it_cannot_be_fought(journal):
    foes = {"line": ["wargs", "lagduf"]}
    fighting = table_at(journal, "bree", "action", boxes=[FOES], foes=foes).controls()
    assert {"thing:ring.foe.wargs", "out-of-line:lagduf"} <= set(fighting) and "thing:ring.foe.lagduf" not in fighting
    game = game_at(journal, "bree", "action", boxes=[FOES], foes=foes)
    assert "thing:ring.foe.lagduf" in Tester(journal, seat=give_seat(journal.store, game, "sam")).controls()


@pytest.mark.parametrize(("place", "boxes"), [("bag-end", ()), ("bree", (FOES, SAURON, DARK)), ("mordor", (SAURON,))])
def test_on_the_rings_screens_every_sign_answers_and_every_question_has_its_rule(journal, place, boxes):
    tablet, rng = table_at(journal, place, "gandalf" if place == "bag-end" else "action", 3, boxes), Random(place)
    for _ in range(15):
        if "go:story" in tablet.controls():
            break
        assert rule_of_question(tablet) and not dead_ends(tablet)
        assert not [sign for board in parts(tablet, "board") for sign in unanswering(board)]
        tablet.send(next_tap(tablet.controls(), rng))


@pytest.mark.parametrize("moment", [moment for moment in MOMENTS if moment != "game-over"])
def test_on_thrones_screens_every_sign_answers_and_every_question_has_its_rule(journal, moment):
    tablet = at(journal, moment)
    for device in (tablet, Tester(journal, seat=give_seat(journal.store, tablet.game, "stark"))):
        assert rule_of_question(device) and not dead_ends(device)
        assert not [sign for board in parts(device, "board") for sign in unanswering(board)]
    before = tablet.frame["tree"]
    assert tablet.tap("area:starfall").frame["tree"] != before  # an area where nothing goes on


def test_an_idle_area_names_each_sign_in_it(journal):
    tablet = at(journal, "westeros").tap("area:riverrun")
    signs = ("knight", "footman", "fortification", "stronghold", "barrel")
    assert {*(f"rule:thrones.symbol.{sign}" for sign in signs), "thing:thrones.area.riverrun"} <= set(meanings(tablet))
    tablet = at(journal, "battle-blade").tap("house:stark")
    assert {"thing:thrones.card.eddard-stark", "thing:thrones.track.fiefdoms"} <= set(meanings(tablet))
    assert not dead_ends(tablet)


def test_asking_loses_nothing_of_a_half_made_march(journal):
    tablet = at(journal, "marches").tap("area:lannisport", "area:searoad-marches")
    before = tablet.frame["tree"]
    for tap in meanings(tablet):
        close = f"{tap.partition(':')[0]}-sheet:outside"
        assert tablet.tap(tap).tap(close).frame["tree"] == before, tap


def test_a_chosen_westeros_card_says_what_it_does(journal):
    tablet = at(journal, "westeros")
    for tap in [tap for tap in tablet.controls() if tap.startswith("card:")]:
        assert f"thing:thrones.westeros.{tap.split(':')[2]}" in tablet.tap(tap).controls()
    text = tablet.tap("card:i:supply", "card:iii:sea-of-storms").text()
    assert "counts its barrels" in text and "No Raid orders" in text and "raises units" not in text


def test_every_step_of_thrones_that_asks_has_a_rule():
    asking = {name for name, step in steps_in(VARIANTS).items() if type(step).question is not Step.question}
    assert asking - {"game-over"} == set(RULES)


@pytest.mark.parametrize("seed", range(2))
def test_in_seeded_games_of_thrones_every_question_has_a_rule_that_is_in_play(seed):
    rng = Random(seed)
    setup, facts = thrones.random_setup(rng)

    def check(table):
        if table.position.task.step != "game-over":
            assert find_rule(open_rule(table.facts, table.position)).box in ("base", *setup.variants)

    play(Hasty(rng), setup, rng, check=check, facts=facts)


def rare_tables():
    """At the questions that chance seldom reaches. The resource card's effect is made up."""
    yield Scene(step="turn", boxes=[SAURON]).do("sauron-card", symbols=["one-dot", "eye"]).table
    yield Scene("bree", boxes=[FOES], events=2).tile("sundial").table
    yield (
        Scene("bree", "action", boxes=[FOES], sam={"shields": 5}, foes={"line": ["wargs", "snaga", "ugluk"]})
        .do("gandalf", card="firestorm", hobbit="sam")
        .table
    )
    read = {"remembered": {"resource-1": [{"step": "heal"}]}}
    scene = dark_lord("tile", scene={"markers": {"hiding": 3}}).do("answer", facts=read)
    yield scene.tile("hiding").choose("resource-card").table


def test_in_seeded_games_of_the_ring_every_kind_of_question_has_a_rule():
    asked, rng = set(), Random(1)

    def check(table):
        if not table.position.ending:
            question = open_question(table.facts, table.position)
            assert find_rule(question.rule), question.step
            asked.update((question.step, table.position.top.step))

    play(load_game("ring"), ring.random_setup(rng, ring.MIXES[-1])[0], rng, ring.choose, check)
    for table in rare_tables():
        check(table)
    assert {name for name, step in STEPS.items() if step.ask or step.menu} <= asked
