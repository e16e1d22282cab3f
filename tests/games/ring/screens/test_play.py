import pytest

from referee.games.ring.model.ids import BOXES
from referee.journal.access import give_seat
from tests.games.ring.screens.tables import DARK, FOES, SAURON, game_at, position, table_at, table_of
from tests.ui.tester import Tester

SIX_FOES = ["wargs", "wolves", "snaga", "lagduf", "ugluk", "gothmog"]


@pytest.mark.parametrize(
    ("boxes", "taps", "budget"),
    [
        ((), "tile:hiding play:white:fighting play:grey:travelling", 5),
        ((), "tile:hiding play:white:fighting end-turn", 5),
        ((), "tile:hiding play:aragorn advance:fighting play:sting advance:travelling", 5),
        ((), "tile:friendship advance:hiding play:white:fighting play:grey:fighting", 5),
        ((), "tile:friendship:hiding play:aragorn advance:fighting play:sting advance:travelling", 5),
        ((FOES,), "tile:hiding foe:snaga fight play:white:fighting play:grey:hiding", 5 + 2),
        ((SAURON,), "sauron-card:one-dot tile:hiding play:white:fighting play:grey:hiding", 8),
        (BOXES, "sauron-draws tile:hiding foe:snaga play:white:fighting play:grey:hiding", 8 + 1),
    ],
)
def test_an_ordinary_turn_keeps_to_its_budget(journal, boxes, taps, budget):
    tester = table_at(journal, "moria", "turn", boxes=boxes).tap(*taps.split())
    assert position(tester).active == "sam"
    assert tester.taps <= budget


def test_the_board_names_the_next_event_with_its_cost_and_penalty(journal):
    text = table_at(journal, "moria", "turn", events=4).text()
    assert "Next: Orcs Attack" in text
    assert "5 Fighting symbols, or Sauron moves 2" in text


def test_each_hobbit_answers_in_his_own_row(journal):
    tester = table_at(journal, "rivendell", "fellowship", players=3)
    tester.tap("pay:pippin", "decline:sam", "roll:one-dot", "pay")
    now = position(tester)
    assert [now.hobbits[hobbit].space for hobbit in now.players] == [0, 1, 0]
    assert now.place == "moria"


def test_two_white_cards_are_refused_and_can_be_overruled(journal):
    tester = table_at(journal, "moria", "action").tap("play:white:fighting", "play:white:fighting")
    assert "rule:ring.turn.play-cards" in tester.controls()
    assert position(tester).markers["fighting"] == 1
    assert position(tester.tap("held:overrule")).markers["fighting"] == 2


def test_gandalf_is_refused_to_a_hobbit_without_the_shields(journal):
    tester = table_at(journal, "moria", "turn", hobbits={"frodo": {"shields": 4}, "sam": {"shields": 6}})
    tester.tap("open:gandalf", "caller:frodo", "gandalf:foresight:frodo")
    assert "rule:ring.gandalf.call" in tester.controls()
    tester.tap("held:back", "caller:sam", "gandalf:foresight:sam")
    assert [hobbit.shields for hobbit in position(tester).hobbits.values()] == [4, 1]
    assert "Cards used up Foresight" in tester.tap("open:stock").text()


def test_the_ring_is_refused_a_second_time(journal):
    tester = table_at(journal, "moria", "turn").tap("open:ring", "ring", "roll:blank", "advance:hiding")
    assert position(tester).markers["hiding"] == 4
    tester.tap("open:ring", "ring")
    assert {"held:overrule", "rule:ring.the-ring.wear"} <= set(tester.controls())


def test_magic_stops_an_event_after_its_sundial(journal):
    tester = table_at(journal, "moria", "turn", hobbits={"sam": {"shields": 5}})
    tester.tap("tile:sundial", "open:gandalf", "gandalf:magic:sam")
    assert (position(tester).events, position(tester).sauron) == (1, 12)
    assert "tile:sundial" in tester.controls()


def test_the_ring_can_come_before_an_event_that_needed_no_answer(journal):
    tester = table_at(journal, "moria", "turn", events=3, markers={"hiding": 7, "travelling": 3})
    assert position(tester.tap("tile:sundial")).sauron == 10
    tester.tap("open:ring", "ring:event", "roll:blank", "advance:travelling")
    assert (position(tester).events, position(tester).sauron) == (4, 12)


def test_mithril_takes_back_a_roll(journal):
    tester = table_at(journal, "moria", "turn", markers={"fighting": 6}).tap("tile:fighting", "roll:three-dots")
    assert position(tester).hobbits["frodo"].space == 3
    assert position(tester.tap("open:cards", "card:mithril")).hobbits["frodo"].space == 0


def test_the_foes_show_their_costs_and_a_warning(journal):
    tester = table_at(journal, "moria", "turn", boxes=[FOES], foes={"line": SIX_FOES})
    assert "Snaga 2 Friendship symbols" in tester.text()
    assert "With 8 at the end of a turn" in tester.text()
    offered = [name for name in tester.tap("tile:hiding").controls() if name.startswith("foe:")]
    assert len(offered) == 24
    assert "foe:wargs" not in offered


def test_only_the_leftmost_foe_may_be_fought(journal):
    tester = table_at(journal, "moria", "turn", boxes=[FOES], foes={"line": ["snaga", "lagduf"]})
    assert "rule:ring.foes.defeat" in tester.tap("out-of-line:lagduf").controls()
    assert position(tester.tap("held:back", "fight")).foes.line == ("lagduf",)


@pytest.mark.parametrize(("line", "offered"), [([], True), (["wargs"], False)])
def test_moria_can_be_skipped_only_with_no_foe_displayed(journal, line, offered):
    tester = table_at(journal, "rivendell", "fellowship", boxes=[FOES], foes={"line": line}).tap("pay:everyone")
    assert ("skip" in tester.controls()) == offered


def test_a_sauron_card_is_tapped_in_and_remembered(journal):
    tester = table_at(journal, "moria", "action", boxes=[SAURON], markers={"fighting": 6})
    tester.tap("play:white:fighting", "symbol:two-dots", "symbol:rider-3", "sauron-card:remember:two-dots:rider-3")
    now = position(tester)
    assert (now.hobbits["frodo"].space, now.dark_lord.rider, now.dark_lord.hand) == (2, 12, 1)
    assert list(table_of(tester).facts.sauron_cards.values()) == [("two-dots", "rider-3")]


def test_a_nazgul_card_is_entered_from_the_palette(journal):
    tester = table_at(journal, "moria", "turn", boxes=[SAURON]).tap(
        "nazgul", "palette:effect-each", "effect:corrupt:each"
    )
    tester.tap("palette:effect-table", "effect:sauron", "effect:sauron", "done")
    now = position(tester)
    assert ([hobbit.space for hobbit in now.hobbits.values()], now.sauron, now.dark_lord.nazgul) == ([1, 1], 10, 1)


def test_a_tile_is_rejected_but_not_two_in_a_row(journal):
    tester = table_at(journal, "moria", "turn", boxes=[DARK]).tap("rejecting", "reject:sundial")
    assert position(tester).events == 0
    tester.tap("rejecting", "reject:sundial")
    assert "rule:ring.turn.reject-tile" in tester.controls()


def test_risk_is_shown_on_request_unless_it_is_switched_off(journal):
    tester = table_at(journal, "moria", "turn", hobbits={"frodo": {"space": 10}})
    assert "%" not in tester.text()
    text = tester.tap("open:risk").text()
    assert "33% 1/3 A roll eliminates Frodo" in text  # two or three dots
    assert "Frodo Moves to 13 and is eliminated" in text
    assert "open:risk" not in table_at(journal, "moria", "turn", options={"risk": False}).controls()


@pytest.mark.parametrize(("place", "marked"), [("bree", True), ("moria", False)])
def test_only_an_unconfirmed_board_is_marked(journal, place, marked):
    tester = table_at(journal, place, "turn", boxes=[FOES]).tap("open:events")
    assert ("go:my-copy" in tester.controls()) == marked


def test_with_the_switch_off_a_phone_sees_the_table_and_can_enter_nothing(journal):
    game = game_at(journal, "bree", "action", boxes=BOXES, foes={"line": ["wargs"]})
    Tester(journal, game=game, page="seats").tap("own-moves")
    phone = Tester(journal, seat=give_seat(journal.store, game, "frodo"))
    assert "What does Frodo do?" in phone.text()
    assert "Wargs" in phone.text() and "Your move" not in phone.text()
    harmless = {name for name in phone.controls() if name.startswith(("rule:", "thing:", "go:", "menu"))}
    assert set(phone.controls()) - harmless == {"open:events", "open:risk", "open:stock"}


def test_a_card_that_answers_the_roll_is_offered_by_the_dock_until_play_moves_on(journal):
    tester = table_at(journal, "moria", "turn", markers={"fighting": 6}).tap("tile:fighting", "roll:three-dots")
    assert position(tester.tap("timely:card:mithril")).hobbits["frodo"].space == 0
    assert "Could be played now" not in tester.tap("undo", "play:white:hiding").text()


@pytest.mark.parametrize(("shields", "offered"), [(5, True), (4, False)])
def test_an_event_that_asked_nothing_is_explained_and_magic_is_offered_if_it_can_be_paid(journal, shields, offered):
    tester = table_at(journal, "helms-deep", "turn", events=2, hobbits={"sam": {"shields": shields}})
    assert "Just now: Orcs Attack the Gate" in tester.tap("tile:sundial").text()
    assert ("timely:call:magic" in tester.controls()) == offered
    if offered:
        assert position(tester.tap("timely:call:magic", "gandalf:magic:sam")).sauron == 12
        assert "Just now" not in tester.text()


def test_the_end_of_a_scenario_says_why_each_hobbit_moves(journal):
    hobbits = {"frodo": {"hearts": 1, "suns": 1, "rings": 1}, "sam": {"rings": 2}, "merry": {"hearts": 2}}
    tester = table_at(journal, "moria", "action", players=4, markers={"fighting": 9}, hobbits=hobbits)
    text = tester.tap("play:white:fighting", "shield:1").text()
    assert "Steps for missing life tokens: Sam 2, Pippin 3 and Merry 1. Sam bears the Ring." in text


def test_the_checklist_gives_the_main_lines_printed_number(journal):
    assert "Fighting marker 1 on, to space 31" in table_at(journal, "helms-deep", "turn").tap("tile:fighting").text()


def test_mithril_is_not_offered_against_a_blank(journal):
    tester = table_at(journal, "moria", "turn", markers={"fighting": 6}).tap("tile:fighting", "roll:blank")
    assert "timely:card:mithril" not in tester.controls()


def test_cards_that_the_die_asks_for_are_not_put_down_to_the_event(journal):
    text = table_at(journal, "rivendell", "fellowship").tap("decline:frodo", "roll:two-cards").text()
    assert "Frodo rolled: Two cards." in text


def test_a_last_chance_says_where_the_figures_would_stand_and_names_each_gandalf_card_once(journal):
    hobbits = {"frodo": {"space": 10, "shields": 5}, "sam": {"shields": 5}}
    tester = table_at(journal, "moria", "turn", markers={"fighting": 6}, hobbits=hobbits)
    text = tester.tap("tile:fighting", "roll:three-dots").text()
    assert "That would put Frodo on 13, and Sauron on 12." in text
    assert text.count("Healing") == 1
    now = position(tester.tap("call:healing", "caller:sam", "gandalf:healing:sam", "choose:frodo"))
    assert (now.hobbits["frodo"].space, now.hobbits["sam"].shields, now.ending) == (11, 0, None)


def test_mount_doom_says_what_is_at_stake_and_that_the_ring_is_destroyed(journal):
    tester = table_at(journal, "mordor", "action", markers={"travelling": 12}).tap("play:white:travelling")
    assert "destroys the Ring" not in tester.text()  # the last space has a roll of its own
    assert "whoever survives this destroys the Ring" in tester.tap("roll:blank").text()
    assert "The Ring is destroyed" in tester.tap("roll:blank").text()


@pytest.mark.parametrize(("place", "step", "tap"), [("bag-end", "preparations", "pay"), ("moria", "action", "")])
def test_a_rider_symbol_that_moves_nobody_is_explained(journal, place, step, tap):
    tester = table_at(journal, place, step, boxes=[SAURON], markers={} if tap else {"fighting": 6})
    text = tester.tap(tap or "play:white:fighting", "symbol:rider-2", "sauron-card:rider-2").text()
    assert ("The Black Rider stays where he is" in text) == (place == "bag-end")


def test_a_remembered_sauron_card_is_one_tap(journal):
    tester = table_at(journal, "moria", "action", boxes=[SAURON], markers={"fighting": 6})
    tester.tap("play:white:fighting", "symbol:one-dot", "symbol:rider-3", "sauron-card:remember:one-dot:rider-3")
    tester.tap("play:anduril", "sauron-card:one-dot:rider-3")
    assert position(tester).dark_lord.rider == 9


def test_the_foe_line_names_the_payer_and_the_turn_that_just_ended_can_still_pay(journal):
    tester = table_at(
        journal, "moria", "action", 3, ["friends-and-foes"], active="sam", foes={"line": ["wargs", "wolves"]}
    )
    assert "Sam pays" in tester.text() and "Pippin pays" not in tester.text()
    assert "Sam pays Pippin pays Wargs" in tester.tap("draw").text()
    now = position(tester.tap("fight:just-ended", "fight"))
    assert ([now.hobbits[it].space for it in now.players], now.active) == ([0, 3, 1], "pippin")


def test_a_warning_leads_to_its_rule(journal):
    tester = table_at(journal, "mordor", "tile", events=5).tap("rule:ring.ending.last-event")
    assert tester.device.route["rule"] == "ring.ending.last-event"


def test_a_card_played_meanwhile_leaves_the_effects_that_were_tapped_in(journal):
    tester = table_at(journal, "bree", "tile", boxes=["friends-and-foes"], events=2, cards={"lembas": "sam"})
    tester.tap("tile:sundial", "choose:differs", "effect:corrupt")
    assert "So far: 1 step" in tester.tap("open:cards", "card:lembas").text()


def test_a_rejection_outlasts_a_fight_but_not_its_tile(journal):
    tester = table_at(journal, "moria", "tile", boxes=["friends-and-foes", "dark-tiles"], foes={"line": ["snaga"]})
    assert "tile:hiding" in tester.tap("rejecting", "fight", "reject:sundial").controls()
