"""Entries that break a rule, each with the very finding that it draws, and their lawful neighbours."""

import pytest

from tests.games.ring.table import DARK, EIGHT_FOES, FOES, FULL_SET, SAURON, Scene, event

RICH = {"shields": 5}
OUT = {"eliminated": True}
FALLEN = "corruption.eliminated-player"
GANDALF = ["foresight", "magic", "healing", "guidance", "persistence", "defiance", "integrity", "firestorm"]


def found(table, entry):
    return [finding.text.key.removeprefix("finding.ring.") for finding in table.ruling(**entry).findings]


def cases(*rows):
    return pytest.mark.parametrize(("entry", "findings"), rows, ids=lambda value: str(value).replace("'", ""))


def held(*cards):
    return dict.fromkeys(cards, "someone")


@cases(
    ({"do": "play", "card": "palantir"}, ["cards.feature.unknown"]),
    ({"do": "play", "card": "mithril"}, ["turn.play-cards.colour"]),
    ({"do": "play", "card": "white-fighting", "hobbit": "sam"}, ["turn.order"]),
    ({"do": "play", "card": "white-fighting", "hobbit": "pippin"}, [FALLEN]),
    ({"do": "play", "card": "pipe"}, [FALLEN, "turn.advance.missing"]),
    ({"do": "play", "card": "grey-fighting", "line": "travelling"}, ["hobbits.frodo"]),
    ({"do": "play", "card": "grey-fighting", "line": "travelling", "hobbit": "sam"}, ["turn.order", "cards.wild"]),
    ({"do": "play", "card": "grey", "line": "hiding"}, ["turn.advance.complete"]),
    ({"do": "play", "card": "white-wild", "line": "friendship"}, ["turn.advance.missing"]),
    ({"do": "heal"}, ["corruption.heal"]),
    ({"do": "card", "card": "palantir"}, ["cards.feature.unknown"]),
    ({"do": "card", "card": "gimli"}, ["yellow-cards.play"]),
    ({"do": "card", "card": "healing"}, ["yellow-cards.play"]),
    ({"do": "card", "card": "elessar", "target": "pippin"}, [FALLEN]),
    ({"do": "card", "card": "elessar", "before": "event"}, ["events.interrupt"]),
    ({"do": "gandalf", "card": "elessar"}, ["gandalf.call.unknown"]),
    ({"do": "gandalf", "card": "palantir"}, ["gandalf.call.unknown"]),
    ({"do": "gandalf", "card": "healing"}, ["events.who-pays.name"]),
    ({"do": "gandalf", "card": "healing", "hobbit": "pippin"}, [FALLEN]),
    ({"do": "gandalf", "card": "firestorm", "hobbit": "sam"}, ["cards.feature.not-in-play", "foes.defeat.none"]),
    ({"do": "ring", "before": "event"}, ["events.interrupt"]),
    ({"do": "ring", "hobbit": "pippin"}, [FALLEN]),
    ({"do": "discard", "card": "palantir"}, ["cards.feature.unknown"]),
    ({"do": "discard", "card": "gimli", "hobbit": "pippin"}, [FALLEN]),
    ({"do": "discard", "card": "book", "hobbit": "frodo"}, ["cards.feature.holder"]),
    ({"do": "discard", "card": "book", "hobbit": "sam"}, []),
    ({"do": "differs"}, ["events.order.nothing-differs"]),
)
def test_during_the_action(entry, findings):
    cards = held("gimli", "mithril", "elessar") | {"book": "sam", "pipe": "pippin"}
    hobbits = {"frodo": RICH, "sam": RICH, "pippin": OUT | RICH}
    table = Scene(step="action", players=3, markers={"hiding": 7}, cards=cards, ring_used=False, **hobbits)
    assert found(table, entry) == findings


@pytest.mark.parametrize("action", ["draw", "heal", "defeat", "push-back"])
def test_no_other_action_follows_a_card(action):
    scene = {"foes": {"line": ["wargs"]}, "dark_lord": {"rider": 9}, "frodo": {"space": 1}}
    table = Scene(step="action", boxes=[FOES, SAURON], **scene)
    assert found(table, {"do": action}) == []
    assert found(table.do("play", card="white-hiding"), {"do": action}) == ["turn.actions"]


@cases(
    ({"do": "tile", "tile": "hiding"}, ["turn.sequence", "turn.reveal.stop"]),
    ({"do": "play", "card": "white-hiding"}, ["turn.sequence", "turn.reveal.stop"]),
    ({"do": "advance", "line": "hiding"}, ["turn.sequence", "turn.reveal.stop"]),
    ({"do": "gandalf", "card": "foresight"}, ["turn.sequence.no-scenario"]),
    ({"do": "card", "card": "phial"}, ["turn.sequence.no-scenario"]),
)
def test_at_a_stop(entry, findings):
    assert found(Scene("rivendell", "fellowship", sam=RICH, cards=held("phial")), entry) == findings


def test_answers_that_the_components_do_not_have():
    table = Scene(boxes=[DARK], tiles={"hiding": 3}, markers={"travelling": 7})
    assert found(table, {"do": "tile", "tile": "palantir"}) == ["turn.tile-mix.unknown"]
    assert found(table, {"do": "reject", "tile": "hiding"}) == ["turn.tile-mix"]
    assert found(table.tile("friendship"), {"do": "advance", "line": "travelling"}) == ["turn.advance.complete"]
    table = Scene("mordor", "mount-doom")
    assert found(table, {"do": "roll", "face": "seven"}) == ["corruption.die"]
    assert found(table, {"do": "roll", "face": "blank", "hobbit": "sam"}) == ["turn.order"]
    assert found(table.roll("blank"), {"do": "shield", "value": 4}) == ["symbol.big-shield"]


def test_an_overruled_roll_hits_the_hobbit_who_is_named():
    table = event("moria", 4).do("roll", face="one-dot", hobbit="sam", overrule=["ring.turn.order"])
    assert table.spaces == [0, 1]


def test_the_cost_of_one_player_is_not_answered_by_another():
    table = event("moria", 3, players=3, pippin=OUT)
    assert found(table, {"do": "pay", "hobbit": "sam"}) == ["events.who-pays"]
    assert found(table, {"do": "decline", "hobbit": "pippin"}) == [FALLEN]
    assert found(event("moria", 5), {"do": "pay", "helpers": ["sam"]}) == []


@pytest.mark.parametrize(
    ("foe", "cards", "enough"),
    [
        ("old-man-willow", ["aragorn"], True),
        ("old-man-willow", ["white-wild", "white-wild"], True),
        ("old-man-willow", ["white-wild", "gimli"], False),
        ("old-man-willow", ["white-wild", "grey"], False),
        ("lagduf", ["gimli"], True),
        ("lagduf", ["grey", "grey-fighting"], True),
        ("lagduf", ["white-wild", "grey-fighting"], True),
        ("lagduf", ["grey-fighting", "grey-hiding"], False),
        ("lagduf", ["grey-fighting", "mithril"], False),
        ("ugluk", ["gimli", "white-hiding"], True),
        ("ugluk", ["gimli", "grey-hiding"], False),
        ("grishnakh", ["mithril"], True),
        ("grishnakh", ["gimli"], False),
    ],
)
def test_named_cards_must_meet_the_cost(foe, cards, enough):
    table = Scene(boxes=[FOES], active="sam", foes={"line": [foe]}, cards=held("aragorn", "gimli", "mithril"))
    assert found(table, {"do": "fight", "cards": cards}) == ([] if enough else ["events.paying.cards"])


def test_a_wild_that_is_asked_for_cannot_also_stand_in_and_a_match_counts_the_best_kind():
    table = event("moria", 1, active="sam")
    assert found(table, {"do": "pay", "hobbit": "sam", "cards": ["white-wild"]}) == ["events.paying.cards"]
    table = event("moria", 3, active="sam")
    assert found(table, {"do": "pay", "cards": ["grey-fighting", "grey-hiding", "white-hiding"]}) == []
    assert found(table, {"do": "pay", "cards": ["white-wild"]}) == ["events.paying.cards"]


@cases(
    ({"do": "fight", "cards": ["palantir"]}, ["cards.feature.unknown"]),
    ({"do": "fight", "cards": ["gimli", "gimli"]}, ["cards.feature.twice"]),
    ({"do": "fight", "cards": ["boromir"]}, ["cards.feature.holder"]),
    ({"do": "fight", "using": ["gimli"]}, ["events.paying.stand-in"]),
    ({"do": "fight", "before": "turn-end"}, ["events.interrupt"]),
    ({"do": "fight", "foe": "wolves"}, ["foes.defeat.absent"]),
    ({"do": "fight", "foe": "orcs-of-the-white-hand"}, ["foes.defeat", "foes.costs.gandalf"]),
    ({"do": "defeat", "foe": "orcs-of-the-white-hand"}, ["foes.defeat"]),
    ({"do": "card", "card": "bravery"}, ["powers.abilities.no-token-foe"]),
    ({"do": "card", "card": "resourcefulness"}, ["yellow-cards.play.stand-in"]),
    ({"do": "skip"}, ["journey.route.no-skip"]),
)
def test_against_foes(entry, findings):
    cards = held("gimli") | {"boromir": "sam", "bravery": None} | dict.fromkeys(GANDALF, "gone")
    foes = {"line": ["lagduf", "orcs-of-the-white-hand"]}
    assert found(Scene("moria", "action", 4, [FOES], active="merry", foes=foes, cards=cards), entry) == findings


@cases(
    ({"do": "foe", "foe": "balrog"}, ["foes.reveal.unknown"]),
    ({"do": "foe", "foe": "wolves"}, ["foes.reveal.displayed"]),
    ({"do": "foe", "foe": "southrons"}, ["foes.reveal.defeated"]),
    ({"do": "foe", "foe": "easterlings"}, []),
    ({"do": "fight"}, ["foes.defeat.busy"]),
)
def test_while_a_foe_appears(entry, findings):
    table = Scene(boxes=[FOES], foes={"line": EIGHT_FOES[:4], "defeated": {"southrons": "sam"}}).tile("hiding")
    assert found(table, entry) == findings


def test_one_fight_is_finished_before_the_next():
    assert found(Scene(boxes=[FOES]), {"do": "fight"}) == ["foes.defeat.none"]
    table = Scene(boxes=[FOES], foes={"line": ["uruk-hai", "wolves"]}).do("fight")
    assert found(table, {"do": "fight"}) == ["foes.defeat.busy"]


def test_the_white_hand_takes_one_of_the_unused_gandalf_cards():
    table = Scene(boxes=[FOES], foes={"line": ["orcs-of-the-white-hand"]}, cards=dict.fromkeys(GANDALF[2:], "gone"))
    assert [choice.entry.option for choice in table.do("fight").question.choices] == GANDALF[:2]


def test_life_tokens_of_any_kind_count_together_and_shields_do_not():
    scene = {"boxes": [FOES], "foes": {"line": ["easterlings"]}}
    assert Scene(**scene, frodo={"suns": 1, "shields": 3}).refusals("fight") == ["ring.events.paying"]
    table = Scene(**scene, frodo=FULL_SET).do("fight").do("give", hobbit="frodo", item="sun")
    assert (table.do("give", hobbit="frodo", item="ring")["frodo"].hearts, table.now.foes.line) == (1, ())


def test_bill_the_pony_makes_up_whichever_part_of_a_cost_is_short():
    for has in ({"shields": 1}, {"suns": 1}):
        table = Scene(boxes=[FOES], cards=held("bill-the-pony"), frodo=has).tile("card-token-shield-or-event")
        table.tap("The group pays, using Bill the Pony")
        assert (table["frodo"].shields, table["frodo"].suns, table.now.events) == (0, 0, 0)


def test_a_stand_in_is_asked_about_before_a_compulsory_cost_is_taken():
    table = event("shelobs-lair", 2, boxes=[FOES], cards=held("bill-the-pony"), frodo={"shields": 3}).do("decline")
    assert table.tap("Frodo pays, using Bill the Pony")["frodo"].shields == 1


def test_resourcefulness_covers_no_life_token():
    table = Scene(players=5, boxes=[FOES], active="fatty", powers=["resourcefulness"], foes={"line": ["southrons"]})
    assert table.refusals("fight", using=["resourcefulness"]) == ["ring.events.paying"]


def test_eowyn_is_given_up_by_her_holder():
    assert found(event("mordor", 2, cards={"eowyn": "sam"}), {"do": "pay", "hobbit": "frodo"}) == [
        "cards.feature.holder"
    ]


@cases(
    ({"do": "give", "hobbit": "merry"}, [FALLEN]),
    ({"do": "give", "hobbit": "sam", "count": 3}, ["events.paying.short"]),
    ({"do": "give", "hobbit": "frodo", "count": 8}, ["events.paying.not-due"]),
    ({"do": "give", "hobbit": "frodo", "item": "sun"}, ["events.paying.not-due"]),
    ({"do": "give", "hobbit": "frodo", "count": 7}, []),
)
def test_while_shields_are_collected(entry, findings):
    table = event("shelobs-lair", 1, players=4, frodo={"shields": 8, "suns": 1}, sam={"shields": 2}, merry=OUT)
    assert found(table.do("pay"), entry) == findings


def test_nobody_helps_with_a_foes_tokens_and_ent_draught_hands_over_only_shields():
    table = Scene(boxes=[FOES], foes={"line": ["southrons"]}, frodo=FULL_SET, sam=FULL_SET).do("fight")
    assert found(table, {"do": "give", "hobbit": "sam", "item": "sun"}) == ["events.who-pays.alone"]
    table = Scene(boxes=[FOES], cards=held("ent-draught"), frodo=FULL_SET | RICH)
    assert table.ruling("card", card="ent-draught", target="sam").after.position.top.step == "tile"
    table.do("card", card="ent-draught", target="frodo")
    assert found(table, {"do": "give", "hobbit": "sam", "item": "sun"}) == [
        "yellow-cards.friends-and-foes.shields-only"
    ]


@cases(
    ({"do": "sauron-card", "symbols": ["balrog"]}, ["turn.sequence.option"]),
    ({"do": "nazgul", "card": "palantir"}, ["cards.feature.unknown"]),
    ({"do": "nazgul", "card": "gimli"}, ["cards.feature.unknown"]),
    ({"do": "nazgul", "card": "nazgul-1"}, ["sauron.nazgul-cards.used"]),
    ({"do": "effect", "effect": "foes"}, ["turn.sequence", "turn.sequence.option"]),
    ({"do": "correct", "position": {"dark_lord": {"nazgul": 3}}}, ["sauron.nazgul-cards.too-many"]),
    ({"do": "correct", "position": {"dark_lord": {"nazgul": 2}}}, []),
)
def test_against_sauron(entry, findings):
    assert found(Scene(step="turn", boxes=[SAURON], cards={"nazgul-1": "gone"}), entry) == findings


def test_pushing_a_rider_who_cannot_go_further_brings_a_reminder():
    assert found(Scene(step="action", boxes=[SAURON]), {"do": "push-back"}) == ["black-rider.push-back"]
    table = Scene(step="action", boxes=[SAURON], options={"push_back_after_turn": False}, dark_lord={"rider": 9})
    assert found(table, {"do": "push-back"}) == []


def test_saurons_last_card_and_last_nazgul_card():
    table = Scene(step="turn", boxes=[SAURON], dark_lord={"nazgul": 1}).do("nazgul").do("done")
    assert table.now.dark_lord.nazgul == 0
    assert event("moria", 4, boxes=[SAURON], dark_lord={"hand": 7}).do("sauron-draws").now.dark_lord.hand == 7


@cases(
    ({"do": "correct", "position": {"foes": {"line": ["balrog"]}}}, ["foes.reveal.unknown"]),
    ({"do": "correct", "position": {"foes": {"defeated": {"wargs": "sam"}}}}, ["foes.reveal.twice"]),
    ({"do": "correct", "position": {"foes": {"defeated": {"snaga": "sam"}}}}, []),
)
def test_corrections_of_the_foes(entry, findings):
    assert found(Scene(boxes=[FOES], foes={"line": ["wargs"]}), entry) == findings


def test_magic_works_on_mordors_fifth_event():
    assert event("mordor", 5, sam=RICH).do("gandalf", card="magic").step == "tile"


def test_the_23_dark_tiles_run_out_however_they_are_mixed():
    tiles = {"sundial": 6 + 2, "symbols-or-event": 20}
    assert Scene(boxes=[DARK], tiles=tiles).refusals("tile", tile="ring-bearer-penalty") == []
    table = Scene(boxes=[DARK], tiles=tiles | {"two-cards-or-sauron": 1})
    assert table.refusals("tile", tile="ring-bearer-penalty") == ["ring.turn.tile-mix"]


def test_sauron_cannot_hold_more_than_his_30_cards():
    table = Scene(step="turn", boxes=[SAURON], dark_lord={"hand": 29}).do("sauron-draws").tile("hiding").do("draw")
    assert (table.now.dark_lord.hand, found(table, {"do": "sauron-draws"})) == (30, ["sauron.cards.deck-empty"])
    for hand, findings in ((30, []), (31, ["sauron.cards.too-many"])):
        assert found(table, {"do": "correct", "position": {"dark_lord": {"hand": hand}}}) == findings
    assert table.do("nazgul").do("effect", effect="sauron-hand").do("done").now.dark_lord.hand == 30
    assert found(event("moria", 4, boxes=[SAURON], dark_lord={"hand": 30}), {"do": "sauron-draws"}) == []
