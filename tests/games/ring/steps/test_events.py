"""The three stops, and all six events of each of the six boards, met and unmet."""

import pytest

from tests.games.ring.table import FOES, FULL_SET, Scene, event

PAYS_OR_SAURON = [
    ("bree", 6, "7 Travelling symbols", 3),
    ("moria", 1, "1 Friendship symbol and 1 Wild symbol", 1),
    ("moria", 5, "5 Fighting symbols", 2),
    ("shelobs-lair", 6, "7 Fighting symbols", 3),
    ("mordor", 5, "7 cards", 3),
]


def drawn(table):
    return [table[hobbit].drawn - 6 for hobbit in table.now.players]


def rollers(table):
    """Everyone who must roll now, in order."""
    found = []
    while table.step == "die":
        found.append(table.question.who)
        table.roll("blank")
    return found


def test_bag_end_deals_six_cards_and_then_asks_the_bearer():
    table = Scene(None, players=3)
    assert ([hobbit.drawn for hobbit in table.now.hobbits.values()], table.asked) == ([6, 6, 6], ("demand", "frodo"))
    assert table.do("decline").do("pay").now.place == "rivendell"


def test_rivendell_deals_twelve_cards_and_each_who_keeps_his_friendship_rolls():
    table = Scene("rivendell", "elrond", 3)
    assert list(table.now.cards.values()).count("someone") == 12
    assert rollers(table.do("pay", hobbit="sam").do("decline", everyone=True)) == ["frodo", "pippin"]
    assert table.asked == ("tile", "frodo")


def test_lothlorien_sells_one_recovery_each_and_then_tests_everyone():
    table = Scene("lothlorien", "galadriel", 3, frodo={"shields": 5, "space": 2}, sam={"shields": 2})
    table.do("pay", everyone=True).choose("heal").choose("draw")
    assert (table.spaces, drawn(table), table["frodo"].shields, table["sam"].shields) == ([1, 0, 0], [0, 2, 0], 3, 0)
    assert rollers(table.do("decline", everyone=True)) == ["frodo", "sam", "pippin"]


@pytest.mark.parametrize(("place", "number", "cost", "steps"), PAYS_OR_SAURON)
def test_the_group_pays_or_sauron_moves(place, number, cost, steps):
    table = event(place, number, boxes=[FOES] if place == "bree" else [])
    assert table.ruling("decline").after.position.sauron == 12 - steps
    assert table.do("pay").now.sauron == 12
    assert table.story.startswith(f"The players give up {cost}.")


def test_watcher_in_the_water():
    assert rollers(event("moria", 2, players=3, active="sam").do("decline", everyone=True)) == [
        "sam",
        "pippin",
        "frodo",
    ]
    assert event("moria", 2, players=5).do("pay", everyone=True).step == "tile"


def test_stone_in_the_well():
    table = event("moria", 3, active="sam")
    assert table.refusals("pay", cards=["grey-hiding", "grey-fighting"]) == ["ring.events.paying"]
    assert (table.do("pay", cards=["grey-hiding", "white-wild"]).now.cards["pipe"], table.now.events) == ("sam", 3)


@pytest.mark.parametrize(("travelling", "hiding", "sauron"), [(7, 7, 12), (7, 6, 10), (6, 7, 10)])
def test_trapped(travelling, hiding, sauron):
    table = event("moria", 4, active="sam", markers={"travelling": travelling, "hiding": hiding})
    assert (table.now.sauron, rollers(table)) == (sauron, [] if sauron == 12 else ["frodo"])


def test_fly_you_fools():
    table = event("moria", 6)
    assert table.refusals("pay") == ["ring.events.who-pays"]
    assert (rollers(table.do("decline")), table.now.place) == (["frodo", "sam"], "lothlorien")


def test_wormtongue_unmasked():
    table = event("helms-deep", 1, cards={"theoden": "sam"})
    assert "shadowfax" not in table.ruling("pay").after.position.cards
    cards = table.do("decline").now.cards
    assert [cards[card] for card in ("theoden", "shadowfax", "eomer", "riders-of-rohan")] == ["sam", *["gone"] * 3]


def test_riders_of_rohan():
    assert event("helms-deep", 2, active="sam", markers={"friendship": 7}).now.cards["riders-of-rohan"] == "sam"
    table = event("helms-deep", 2, active="sam", markers={"friendship": 6})
    assert (table.now.sauron, rollers(table)) == (11, ["frodo"])


def test_orcs_attack_the_gate():
    met, unmet = (event("helms-deep", 3, markers={"travelling": steps}) for steps in (5, 4))
    assert (drawn(met), met.now.sauron, drawn(unmet), unmet.now.sauron) == ([1, 1], 12, [0, 0], 10)


def test_fire_of_orthanc():
    assert rollers(event("helms-deep", 4).do("decline")) == ["frodo", "sam"]
    assert event("helms-deep", 4).do("pay").step == "tile"


def test_orcs_storm_forward():
    assert event("helms-deep", 5, frodo={"hearts": 2, "suns": 1}).now.sauron == 10
    table = event("helms-deep", 5, frodo=FULL_SET, sam={"rings": 1}).do("pay").do("give", hobbit="sam", item="ring")
    assert (table.now.sauron, table["frodo"].hearts, table["frodo"].rings, table["sam"].rings) == (12, 0, 1, 0)


def test_orcs_conquer_helms_deep():
    table = event("helms-deep", 6, active="sam", markers={"travelling": 9})
    assert (table.now.sauron, rollers(table)) == (10, ["frodo", "frodo"])


def test_gollum():
    assert event("shelobs-lair", 1, frodo={"shields": 6}).step == "tile"
    table = event("shelobs-lair", 1, players=3, frodo={"shields": 6}, sam={"shields": 4})
    table.do("pay").do("give", hobbit="sam", count=3).do("give", hobbit="frodo", count=4)
    assert (table.now.cards["gollum"], drawn(table), table["frodo"].shields) == ("frodo", [0, 2, 2], 2)


def test_faces_of_the_dead():
    table = event("shelobs-lair", 2, frodo={"shields": 4}, sam={"shields": 4}).do("decline").do("pay")
    assert (table["frodo"].shields, table["sam"].shields) == (1, 4)


def test_the_forbidden_pool():
    assert event("shelobs-lair", 3, frodo={"shields": 4}, sam={"shields": 4}).now.sauron == 10
    table = event("shelobs-lair", 3, sam={"shields": 5}).do("pay")
    assert (table["sam"].shields, drawn(table)) == (0, [1, 1])


def test_the_lord_of_the_nazgul_searches_for_the_ring():
    assert event("shelobs-lair", 4, active="sam", frodo={"space": 3}).do("pay").spaces == [2, 0]
    assert rollers(event("shelobs-lair", 4, active="sam").do("decline")) == ["sam", "frodo"]


def test_shelob_appears():
    assert rollers(event("shelobs-lair", 5, active="sam").do("pay")) == ["sam", "sam"]
    assert event("shelobs-lair", 5).do("decline").now.sauron == 10


def test_sam_saves_frodo():
    table = event("mordor", 1, sam={"shields": 3, "space": 4}, frodo={"shields": 2})
    assert table.asked == ("demand", "sam")
    assert (table.do("pay").choose("heal").spaces, table["sam"].shields) == ([0, 3], 0)


def test_lord_of_the_nazgul_attacks():
    assert rollers(event("mordor", 2)) == ["frodo", "sam"]
    table = event("mordor", 2, cards={"eowyn": "sam"}).do("pay")
    assert (table.now.cards["eowyn"], drawn(table)) == ("gone", [1, 1])


@pytest.mark.parametrize(("number", "token"), [(3, "hearts"), (4, "suns")], ids=["pelennor-fields", "mouth-of-sauron"])
def test_a_token_or_a_roll_and_two_cards_even_with_foes(number, token):
    table = event("mordor", number, boxes=[FOES], frodo={token: 1}).do("pay")
    assert (getattr(table["frodo"], token), rollers(table), table.asked) == (0, ["sam"], ("charge", "sam"))
    assert table.do("pay").story == "Sam gives up 2 cards."


def test_the_ring_is_mine_cannot_be_ignored():
    table = event("mordor", 6, frodo={"shields": 5})
    assert table.refusals("gandalf", card="magic") == ["ring.ending.last-event"]
    assert table.do("accept").now.ending == "last-event"


def bree(number, **scene):
    return event("bree", number, boxes=[FOES], **scene)


def isengard(number, **scene):
    return event("isengard", number, boxes=[FOES], **scene)


def test_barrow_downs():
    table = bree(1).reveal("wargs", "snaga", "wolves").do("pay").roll("blank")
    assert table.ruling("choose", option="card").after.position.cards["tom-bombadil"] == "frodo"
    assert table.choose("foes").choose("wargs").choose("snaga").now.foes.line == ("wolves",)


def test_prancing_pony_inn_asks_for_the_penalty_that_we_do_not_know():
    table = bree(2, frodo={"rings": 1})
    assert table.ruling("decline").after.position.top.step == "read"
    assert (table.do("pay").now.cards["gandalfs-letter"], table["frodo"].rings) == ("frodo", 0)


def test_nazgul_strike_at_bree_confirms_its_harsh_penalty_first():
    assert bree(3, markers={"hiding": 7}).now.cards["bill-the-pony"] == "frodo"
    table = bree(3, markers={"hiding": 4})
    assert (table.now.sauron, table.question.unconfirmed) == (12, True)
    assert table.choose("same").now.sauron == 9


def test_weathertop():
    table = bree(4, frodo={"shields": 1}).do("pay").do("decline")
    assert (table["frodo"].shields, rollers(table)) == (0, ["sam"])


def test_knife_in_the_dark():
    assert bree(5).do("decline").now.sauron == 10
    assert rollers(bree(5, active="sam", frodo={"rings": 1}).do("pay")) == ["frodo"]


def test_escape_from_the_orcs():
    assert isengard(1).do("decline").now.sauron == 11
    assert isengard(1).do("pay").roll("blank").now.cards["treebeard"] == "frodo"


def test_white_figures_in_fangorn_forest():
    assert isengard(2).choose("found").now.cards["gandalf-the-white"] == "frodo"
    assert (isengard(2).choose("not-tried").step, isengard(2).choose("unpaid").step) == ("tile", "read")


def test_sarumans_forces():
    assert isengard(3).choose("same").now.events == 4
    assert isengard(3, markers={"friendship": 7}).step == "read"
    table = isengard(3, markers={"travelling": 7})
    assert (table.now.cards["pipe-weed"], table.step) == ("frodo", "tile")


def test_sarumans_forces_can_end_isengard_and_skip_helms_deep():
    table = isengard(3, markers={"travelling": 7, "friendship": 7}, sam=FULL_SET).do("pay")
    table.reveal("wargs", "snaga", "wolves", "ugluk")
    assert (table.now.place, table.spaces, table.asked) == ("shelobs-lair", [3, 0], ("tile", "sam"))


def test_voice_of_saruman():
    table = isengard(4, frodo={"shields": 3}, sam={"shields": 1}).do("pay").do("decline")
    assert (table["frodo"].shields, rollers(table)) == (1, ["sam"])


def test_battle_of_the_spells_goes_round_until_a_blank():
    table = isengard(5).roll("eye").do("pay").roll("three-dots").do("decline").roll("two-dots").do("decline")
    assert (table.roll("blank").step, table.spaces, table.now.sauron) == ("tile", [2, 1], 12)


def test_saruman_asks_for_his_cost_and_wins_if_it_is_not_met():
    assert isengard(6).do("decline").now.ending == "isengard-lost"
    table = isengard(6, sam={"shields": 6}).do("pay").do("effect", effect="group-shield", count=5).do("done")
    assert (table["sam"].shields, table.now.ending, table.step) == (1, None, "crossroads")
