"""Tiles, cards, spaces and the end of a scenario in the base game."""

import pytest

from referee.games.ring.game import GAME
from referee.games.ring.model.setup import Options, Setup
from referee.text import render
from tests.games.ring.table import DARK, FOES, FULL_SET, SAURON, Scene, event, finish


@pytest.mark.parametrize(
    ("setup", "rules"),
    [
        (Setup(players=["sam", "pippin", "frodo"]), []),
        (Setup(players=["frodo"]), ["ring.setup.players"]),
        (Setup(players=["frodo", "frodo"]), ["ring.setup.players"]),
        (Setup(players=["frodo", "fatty"]), ["ring.setup.players"]),
        (Setup(options=Options(sauron=11)), ["ring.setup.difficulty"]),
        (Setup(options=Options(black_gate=True)), ["ring.foes.black-gate"]),
    ],
)
def test_set_up(setup, rules):
    assert [finding.rule for finding in GAME.judge_setup(GAME.components(), setup)] == rules


def test_an_ordinary_turn_is_three_taps_and_passes_the_turn_on():
    table = Scene(step="turn").tap("Hiding").do("play", card="white", line="hiding").do("play", card="grey-fighting")
    assert (table.now.cards["book"], table["frodo"].rings, table["frodo"].shields) == ("frodo", 1, 1)
    assert (table.asked, table.now.turn) == (("tile", "sam"), 2)


def test_each_space_crossed_takes_effect_in_order():
    table = Scene(step="action", markers={"fighting": 6}, cards={"gimli": "someone"}).do("play", card="gimli")
    assert (table.step, table.now.markers["fighting"], table["frodo"].shields) == ("die", 7, 0)
    assert (table.roll("one-dot").now.markers["fighting"], table["frodo"].shields) == (8, 1)
    assert table.refusals("play", card="gimli") == ["ring.cards.feature", "ring.turn.play-cards"]


def test_a_turn_has_exactly_one_action():
    table = Scene(step="action", frodo={"space": 2})
    assert table.refusals("end-turn") == ["ring.turn.actions"]
    assert table.ruling("heal").after.position.hobbits["frodo"].space == 1
    assert table.do("play", card="white-hiding").refusals("draw") == ["ring.turn.actions"]
    assert table.do("end-turn").asked == ("tile", "sam")


def test_drawing_goes_on_the_checklist():
    assert Scene(step="action").do("draw").checklist == ["Deal 2 Hobbit cards to Frodo"]


def test_a_card_for_a_missing_line_moves_nothing_and_says_so():
    ruling = Scene(step="action", active="sam").ruling("play", card="white-friendship")
    assert [(finding.level, finding.rule) for finding in ruling.findings] == [("reminder", "ring.turn.advance")]
    assert not any(ruling.after.position.markers.values())


def test_playing_gollum_moves_three_and_forces_a_roll():
    table = Scene("mordor", "action", cards={"gollum": "frodo"}).do("play", card="gollum", line="travelling")
    assert (table.now.markers["travelling"], table.asked) == (3, ("die", "frodo"))


def test_a_card_that_another_hobbit_took_is_refused():
    assert Scene(step="action", cards={"book": "sam"}).refusals("play", card="book") == ["ring.cards.feature"]


def test_a_tile_that_is_used_up_or_from_another_box_is_refused():
    table = Scene(tiles={"hiding": 3})
    assert (
        table.refusals("tile", tile="hiding")
        == table.refusals("tile", tile="activate-sauron")
        == ["ring.turn.tile-mix"]
    )
    assert table.refusals("reject", tile="sundial") == ["ring.turn.reject-tile"]


def test_the_harmful_tiles():
    assert Scene(active="sam").tile("ring-bearer-corruption").spaces == [1, 0]
    assert Scene().tile("two-corruption-or-sauron").do("pay", hobbit="sam").spaces == [0, 2]
    assert Scene().tile("two-corruption-or-sauron").do("decline").now.sauron == 11
    assert [Scene().tile("three-cards-or-event").do(answer).now.events for answer in ("pay", "decline")] == [0, 1]


def test_the_tile_that_wants_a_token_and_a_shield_is_asked_only_if_they_can_be_had():
    assert Scene(sam={"shields": 1}).tile("card-token-shield-or-event").now.events == 1
    table = Scene(sam={"shields": 1}, frodo={"suns": 1}).tile("card-token-shield-or-event").do("pay")
    assert (table.checklist, table.step) == (
        ["The group discards 1 card", "Frodo returns 1 Sun token", "Sam returns 1 shield"],
        "tile",
    )


def test_sauron_eliminates_everyone_he_reaches_or_passes():
    table = event("moria", 5, players=4, sam={"space": 11, "shields": 2}, pippin={"space": 10}).do("decline")
    assert (table.now.living(), table["sam"].shields) == (["frodo", "merry"], 2)
    assert table.tile("hiding").do("draw").now.active == "merry"


def test_the_turn_of_a_hobbit_who_falls_in_it_ends():
    table = Scene(players=3, active="sam", sam={"space": 10}).tile("two-corruption-or-sauron").do("pay", hobbit="sam")
    assert table.asked == ("tile", "pippin")


def test_the_end_of_a_scenario():
    table = finish("helms-deep", players=5, pippin={"rings": 2, "suns": 1}, ring_used=True, tiles={"sundial": 2})
    assert table.spaces == [3, 3, 1, 2, 3]
    assert [table[hobbit].drawn - 6 for hobbit in table.now.players] == [0, 0, 2, 0, 2]
    assert (table.asked, table.now.bearer, table["pippin"].rings) == (("tile", "pippin"), "pippin", 0)
    assert (table.now.place, table.now.tiles, table.now.ring_used) == ("shelobs-lair", {}, False)


def test_the_ring_destroyed_scores_60_and_all_shields():
    table = Scene("mordor", "mount-doom", 3, sam={"shields": 4, "eliminated": True}, pippin={"shields": 1})
    outcome = table.roll("three-dots").do("shield", value=2).outcome
    assert (outcome.ending, outcome.score.total, len(outcome.winners)) == ("ring-destroyed", 67, 3)
    assert table.refusals("draw") == ["ring.ending.overview"]


def test_nobody_survives_mount_doom():
    outcome = Scene("mordor", "mount-doom", frodo={"space": 11, "shields": 3}, sam={"space": 11}).roll("eye").outcome
    assert (outcome.ending, outcome.score.total, outcome.winners) == ("ring-not-destroyed", 60, ())


def test_a_loss_at_a_stop_scores_the_last_number_reached():
    table = finish(frodo=FULL_SET | {"space": 11}).do("decline").roll("one-dot").do("accept")
    assert (table.now.place, table.outcome.score.total) == ("lothlorien", 20)


def test_an_entry_overruled_out_of_its_step_changes_the_board_and_leaves_the_step_open():
    table = Scene()
    assert table.refusals("play", card="white-fighting") == ["ring.turn.sequence"]
    table.do("play", card="white-fighting", overrule=["ring.turn.sequence"])
    assert (table.now.markers["fighting"], table.step) == (1, "tile")


def test_the_checklist_of_an_undo_puts_things_back():
    table = Scene().tile("fighting")
    undone = map(render, GAME.checklist(table.facts, table.now, table.before.position))
    assert list(undone) == [
        "Move the Fighting marker 1 back, to space 10",
        "Return to the unrevealed tiles: Fighting",
        "Frodo returns 1 shield",
    ]


def test_the_story_tells_what_followed_by_itself():
    assert event("helms-deep", 6, markers={"travelling": 10}, sam={"space": 9}).story == (
        "Frodo reveals a tile: Sundial. Event: Orcs Conquer Helm's Deep. Sam is eliminated. On to Shelob's Lair."
    )


def test_the_chart_marks():
    table = Scene(step="turn", sam={"space": 4})
    marks = {"ring.hobbit.frodo": 0, "ring.hobbit.sam": 4, "ring.sauron": 12, "turn": 1}
    assert GAME.status(table.facts, table.now).marks == marks


def test_the_components_add_up():
    facts = GAME.components()
    features = [card.box for card in facts.cards.values() if card.kind == "feature"]
    assert (features.count("base"), features.count(FOES), len(facts.foes)) == (35, 13, 30)
    assert sum(tile.copies.get("base", 0) for tile in facts.tiles.values()) == 23
    assert not any(box in tile.copies for tile in facts.tiles.values() for box in (SAURON, DARK))
    assert sum(foe.black for foe in facts.foes.values()) == 8
    for name, board in facts.boards.items():
        gives = [space.gives for line in board.lines.values() for space in line]
        assert [gives.count(token) for token in ("heart", "sun", "ring")] == [3, 3, 0 if name == "mordor" else 5]
        assert len(board.events) == 6
