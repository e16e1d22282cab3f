"""Named cases. Their values come from the printed components and the two made-up positions."""

from random import Random

import pytest

from referee.core.things import Setting
from referee.games import GAMES, guide_of, load_game
from referee.lookup import Subject, look_up
from referee.text import render
from rulebook.questions import question_words
from rulebook.rules import find_rule
from rulebook.schema import LANGUAGES
from tests.lookup.measure_answers import outcomes, shares, with_slips
from tests.lookup.positions import ask, said, setting_of

OFF = "off-topic"


def told(found, language="en"):
    reply = found.answer.reply
    return " ".join(render(text, language) for text in (reply.question, *reply.lines, *found.answer.notes))


def ask_changed(query, title, seat=None, **changes):
    setting = setting_of(title)
    setting = Setting(setting.facts, setting.position.but(**changes), seat)
    return look_up(query, [Subject(title, guide_of(title), setting)], game=title)


@pytest.mark.parametrize(
    ("at", "query", "things", "verdict", "value", "rule"),
    [
        ("map", "does Karhold border White Harbor", ["karhold", "white-harbor"], False, None, "march.adjacent"),
        ("map", "barrels in Highgarden", ["highgarden"], None, 2, "supply.level"),
        ("map", "wie viele Kronen hat Königsmund", ["kings-landing"], None, 2, "consolidate.power"),
        ("thrones", "can Pyke reach Flint's Finger", ["pyke", "flints-finger"], True, None, "transport.chain"),
        ("thrones", "can Riverrun be attacked by Pyke", ["pyke", "riverrun"], True, None, "transport.chain"),
        ("thrones", "can Pyke be attacked by Riverrun", ["riverrun", "pyke"], False, None, "march.adjacent"),
        ("thrones", "Greyjoy's stars", ["greyjoy"], None, 2, "orders.stars"),
        ("thrones", "who has the throne", ["iron-throne"], None, "lannister", "tracks.iron-throne"),
        ("thrones", "Greyjoy a-t-il encore Asha", ["greyjoy", "asha-greyjoy"], False, None, "house-cards.discard"),
        ("ring", "what is Sam missing", ["sam"], None, ["sun", "ring"], "scenario-end.life-tokens"),
        ("ring", "how far is Merry from Sauron", ["merry", "sauron"], None, 4, "corruption.line"),
        ("ring", "kann Sam Gandalf rufen", ["sam"], False, None, "gandalf.call"),
    ],
)
def test_an_answer_has_its_subject_first_and_its_rule_on_top(at, query, things, verdict, value, rule):
    found = ask(query, at)
    assert (found.answer.things, *said(found)) == (things, verdict, value)
    assert found.rules[0] == f"{'ring' if at == 'ring' else 'thrones'}.{rule}"


@pytest.mark.parametrize(
    ("query", "thing"), [("what does Asha do", "asha-greyjoy"), ("Lagduf", "lagduf"), ("Balrog", "fly-you-fools")]
)
def test_a_name_gets_its_whole_card_and_no_verdict(query, thing):
    answer = ask(query).answer
    assert (answer.things, answer.asked_for, answer.reply) == ([thing], 1, None)


def test_of_two_things_with_one_name_the_one_in_play_comes_first():
    new_cards = setting_of("thrones").position.setup.but(variants=("new-house-cards",))
    assert ask("Tywin", "thrones").answer.things == ["tywin-lannister", "tywin-lannister-new"]
    assert ask_changed("Tywin", "thrones", setup=new_cards).answer.things[0] == "tywin-lannister-new"


def test_the_question_is_repeated_in_the_language_of_the_screen():
    found = ask("grenzt karhlod an winterfel")
    assert told(found) == "Does Karhold border Winterfell? Karhold borders Winterfell."
    assert told(found, "fr").startswith("Y a-t-il une frontière entre Karhold et Winterfell")


def test_an_unconfirmed_border_says_so():
    assert "unconfirmed" in told(ask("does Oldtown border Highgarden"))
    assert "unconfirmed" not in told(ask("does Karhold border Winterfell"))


def test_an_answer_follows_my_copy():
    facts = load_game("thrones").components()
    areas = facts.boards["base"].areas | {"pyke": facts.boards["base"].areas["pyke"].model_copy(update={"barrels": 3})}
    boards = facts.boards | {"base": facts.boards["base"].model_copy(update={"areas": areas})}
    setting = Setting(facts.model_copy(update={"boards": boards}), setting_of("thrones").position)
    assert said(look_up("barrels in Pyke", [Subject("thrones", guide_of("thrones"), setting)])) == (None, 3)


def test_with_no_position_a_move_gets_its_way_and_no_verdict():
    found = ask("can this army get from Pyke to Flint's Finger by ship?")
    assert (said(found), found.rules[0]) == ((None, None), "thrones.transport.chain")
    assert "The shortest chain: Ironman's Bay." in told(found) and "depends on the position" in told(found)
    assert "chain" not in told(ask("can Harrenhal reach Pyke"))  # it has no coast


def test_a_part_of_an_army_is_not_all_of_it():
    """At supply 1, Greyjoy may have armies of 3 and 2: two more beside Seagard's two would make 4."""
    position = setting_of("thrones").position.with_house("greyjoy", supply=1)
    areas = position.areas | {"seagard": position.areas["seagard"].but(units={"footman": 2})}
    areas["ironmans-bay"] = areas["ironmans-bay"].but(units={"ship": 1})
    changes = {"areas": areas, "houses": position.houses}
    assert said(ask_changed("can Pyke march to Seagard", "thrones", **changes)) == (True, None)
    assert said(ask_changed("can all units in Pyke march to Seagard", "thrones", **changes)) == (None, None)


def test_an_army_with_another_order_gets_a_no_only_when_asked_why():
    orders = setting_of("thrones").position.orders | {"riverrun": "defence"}
    assert said(ask_changed("can Riverrun march to Seagard", "thrones", orders=orders)) == (None, None)
    assert said(ask_changed("why can't Riverrun march to Seagard", "thrones", orders=orders)) == (False, None)
    assert said(ask_changed("can Riverrun reach Seagard", "thrones", orders=orders)) == (True, None)


@pytest.mark.parametrize(
    ("title", "seat", "query", "expected"),
    [
        ("thrones", "tyrell", "why can't I march into Seagard", (False, None)),
        ("thrones", "stark", "can I march into Seagard", (True, None)),
        ("thrones", "greyjoy", "how many stars do I have", (None, 2)),
        ("thrones", None, "how many stars do I have", (None, None)),
        ("ring", "pippin", "was fehlt mir", (None, ["heart"])),
        ("ring", "sam", "is it my turn", (False, None)),
    ],
)
def test_on_a_phone_i_is_its_seat(title, seat, query, expected):
    assert said(ask_changed(query, title, seat)) == expected


def test_merry_needs_only_two_kinds_of_life_token():
    assert said(ask("how many life tokens is Merry missing", "ring")) == (None, 1)
    assert said(ask("is Merry missing a heart", "ring")) == (None, None)  # a Ring token would do as well


def test_every_question_that_it_was_tuned_on_is_answered_rightly():
    missed = [(query, outcome) for group, query, outcome in outcomes("tuning") if outcome != "right" and group != OFF]
    assert missed == []


def test_a_typo_seldom_costs_the_answer_and_never_changes_it():
    counts = with_slips("tuning")
    assert counts["wrong"] == 0 and counts["right"] / counts.total() >= 0.85


@pytest.mark.parametrize("query", ["is Jerry the ring bearer", "who wsa the ring bearer", "is Frodo nto the bearer"])
def test_a_word_that_may_change_the_question_is_not_mended_away(query):
    assert said(ask(query, "ring")) == (None, None)


@pytest.mark.parametrize(("name", "off_topic"), [("first", 0.85), ("second", 0.5), ("tuning", 0.85)])
def test_the_floors(name, off_topic):
    """Only totals, so that a failure shows no held-back question."""
    counts = shares(name)
    right = {kind: count["right"] / count.total() for kind, count in counts.items()}
    assert sum(count["wrong"] for count in counts.values()) == 0
    assert right["cards"] >= 0.9 and right["map and position"] >= 0.85 and right[OFF] >= off_topic


@pytest.mark.parametrize("title", GAMES)
def test_every_cue_that_a_question_wants_has_words(title):
    listed = question_words().cues.keys() | question_words(title).cues.keys()
    kinds = {f"@{kind}" for kind in question_words(title).kinds}
    patterns = " ".join(f"{question.needs} {question.bears}" for question in guide_of(title).questions)
    assert {cue.strip("-?") for cue in patterns.replace("|", " ").split()} - listed - kinds == set()


THINGS = {
    "area": ["Pyke", "Seagard", "Ironman's Bay", "Sunset Sea", "port of Pyke", "Boneway", "Eyrie", "Harrenhal"],
    "house": ["Stark", "Greyjoy", "Martell"],
    "card": ["Asha", "Obara", "new Tywin", "Mithril", "Magic", "Gimli", "Valour", "Watchful Peace"],
    "track": ["throne", "blade", "raven"],
    "one-time": ["Young Wolf", "Scorpion Sting"],
    "westeros": ["Sea of Storms"],
    "hobbit": ["Sam", "Merry", "Fatty"],
    "figure": ["Sauron", "Black Rider"],
    "foe": ["Lagduf", "Wolves", "Gothmog"],
    "event": ["Balrog", "Weathertop", "Elrond"],
    "place": ["Moria", "Bree", "Rivendell"],
    "tile": ["sundial", "Activate Sauron"],
}


@pytest.mark.parametrize("title", GAMES)
def test_every_question_reads_in_every_language_whatever_it_is_asked_of(title):
    """Seeded. Each is built from its own pattern, also with things that are not in play."""
    rng, replies = Random(title), 0
    words = {cue: listed.get("en", "") for of in ("", title) for cue, listed in question_words(of).cues.items()}
    for question in guide_of(title).questions * 3:
        needs = [rng.choice(need.rstrip("?").split("|")) for need in question.needs.split() if need[0] != "-"]
        parts = [rng.choice(THINGS[need[1:]]) if need[0] == "@" else words[need].partition(",")[0] for need in needs]
        found = ask(" ".join(parts), rng.choice([title, title, "map"]))
        assert all(map(find_rule, found.rules)), parts
        if found.answer and found.answer.reply:
            replies += 1
            assert not any(mark in told(found, language) for language in LANGUAGES for mark in "⟦{"), parts
    assert replies > len(guide_of(title).questions)
