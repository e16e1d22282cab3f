"""A tracked battle, through its screens."""

import random

import pytest

from referee.journal.access import give_seat
from tests.games.thrones.screens.battlefield import at_the_cards, game_at, position_of, riverlands, totals
from tests.games.thrones.screens.monkey import monkey_tap
from tests.games.thrones.steps.battle.field import Field
from tests.tables import open_journal
from tests.ui.tester import Tester

MARCH = ("area:lannisport", "area:riverrun", "march")


class Fight:
    def __init__(self, journal, field):
        self.journal, self.game = journal, game_at(journal, field)
        self.tablet = Tester(journal, game=self.game)
        self.tap = self.tablet.tap

    @property
    def position(self):
        return position_of(self.journal, self.game)

    def phone(self, house):
        return Tester(self.journal, seat=give_seat(self.journal.store, self.game, house))


@pytest.fixture
def fight(tmp_path):
    journal = open_journal(tmp_path)
    yield lambda field: Fight(journal, field)
    journal.store.close()


def lit(screen):
    return {
        name.removeprefix("area:") for name, about in screen.controls().items() if about.get("data-light") == "open"
    }


def test_a_battle_opens_with_own_support_counted(fight):
    screen = fight(riverlands()).tap(*MARCH)
    assert totals(screen) == [6, 3]
    assert "1 footman in support from Stoney Sept" in screen.text()
    assert totals(screen.tap("back:stoney-sept:attacker")) == [5, 3]


def test_a_third_house_backs_either_side_and_can_be_declined(fight):
    battle = fight(riverlands(seagard="greyjoy K support"))
    screen = battle.tap(*MARCH)
    assert totals(screen.tap("area:seagard")) == [8, 3]
    assert totals(screen.tap("area:seagard")) == [6, 5]
    assert totals(screen.tap("declined:seagard")) == [6, 3]
    assert "Support from Seagard is declined" in screen.tap("support").text()
    assert battle.position.battle.support == {"stoney-sept": "attacker"}


def test_unknown_orders_are_named_with_the_support(fight):
    battle = fight(riverlands(riverrun="stark KF unknown", seagard="stark F unknown"))
    screen = battle.tap(*MARCH, "back:seagard:defender", "starred:seagard", "token:defence")
    assert totals(screen) == [6, 6]
    screen.tap("support")
    assert [battle.position.orders[area] for area in ("seagard", "riverrun")] == ["support-star", "defence"]


def test_an_area_that_cannot_support_says_why(fight):
    screen = fight(riverlands(seagard="stark F raid")).tap(*MARCH)
    assert "no units in Harrenhal" in screen.tap("area:harrenhal").text()
    assert "Seagard has no Support order" in screen.tap("area:seagard").text()


def test_from_the_cards_to_the_retreat(fight):
    battle = fight(at_the_cards())
    screen = battle.tap("card:tywin-lannister")
    assert "show-cards" not in screen.controls()
    assert totals(screen.tap("card:ser-rodrik-cassel")) == [9, 4]
    assert "Lannister beats Stark in Riverrun, 9 to 4" in screen.tap("show-cards").text()
    assert lit(screen.tap("lose:footman")) == {"seagard", "harrenhal"}
    assert "The attack came from Lannisport" in screen.tap("area:lannisport").text()
    screen.tap("held:close", "area:seagard")
    assert battle.position.areas["seagard"].routed == {"knight": 1}
    assert "Stark loses 1 footman in all" in screen.text()


def test_a_retreat_beyond_supply_asks_which_unit_is_lost(fight):
    field = at_the_cards(seagard="stark F", harrenhal="lannister F").set("stark", supply=0)
    battle = fight(field)
    battle.tap("card:ser-jaime-lannister", "card:catelyn-stark", "show-cards", "retreat:seagard", "lose:footman")
    assert battle.position.areas["seagard"].routed == {"knight": 1}


def test_a_discarded_card_is_refused_with_its_reason(fight):
    screen = fight(at_the_cards().set("stark", discards=("robb-stark",))).tap("card:vargo-hoat", "card:robb-stark")
    assert "Robb Stark lies in the discards" in screen.tap("show-cards").text()


def test_an_order_is_removed_on_the_map(fight):
    battle = fight(at_the_cards(karhold="stark F defence", winterfell="stark F consolidate"))
    screen = battle.tap("card:cersei-lannister", "card:catelyn-stark", "show-cards")
    assert lit(screen) == {"karhold", "winterfell"}
    screen.tap("area:karhold")
    assert "karhold" not in battle.position.orders and "winterfell" in battle.position.orders


def greyjoy_attacks():
    """2 against 3, and Greyjoy holds the blade."""
    return Field(seagard="greyjoy K march", riverrun="stark KF").march("seagard", "riverrun")


@pytest.mark.parametrize(("tap", "winner"), [("use-blade", "attacker"), ("keep-blade", "defender")])
def test_the_blade_is_asked_for_when_it_would_win(fight, tap, winner):
    battle = fight(greyjoy_attacks())
    battle.tap("card:euron-crows-eye", "card:eddard-stark", "show-cards", tap)
    assert battle.position.verdict.winner == winner


def test_the_blade_can_be_spent_although_it_changes_nothing(fight):
    battle = fight(greyjoy_attacks())
    screen = battle.tap("card:euron-crows-eye", "card:maester-luwin", "with-blade")
    assert totals(screen) == [6, 3]
    screen.tap("show-cards")
    assert battle.position.blade_used and battle.position.verdict.tallies["attacker"].total == 6


def test_the_blade_can_be_spent_after_a_result_that_it_does_not_change(fight):
    battle = fight(greyjoy_attacks())
    screen = battle.tap("card:euron-crows-eye", "card:maester-luwin", "show-cards", "late-blade")
    assert battle.position.blade_used and "late-blade" not in screen.controls()
    assert battle.position.occupier("riverrun") == "greyjoy"


def test_the_blade_is_not_offered_again_to_one_who_kept_it_and_lost(fight):
    battle = fight(greyjoy_attacks())
    screen = battle.tap("card:euron-crows-eye", "card:eddard-stark", "show-cards", "keep-blade")
    assert "late-blade" not in screen.controls()


def test_the_second_army_of_an_overruled_march_stays_on_the_map(fight):
    screen = fight(riverlands(searoad_marches="tyrell F")).tablet
    knights = screen.sent.count('"#t-knight"')
    screen.tap("area:lannisport", "area:riverrun", "go:riverrun:knight", "area:searoad-marches")
    screen.tap("march", "held:overrule")
    assert "support" in screen.controls() and screen.sent.count('"#t-knight"') == knights


def test_a_neutral_force_shows_both_totals_before_the_march(fight):
    field = Field(blackwater="lannister KKF march")
    field.marching("blackwater", "kings-landing")
    screen = fight(field).tap("area:blackwater", "area:kings-landing")
    assert totals(screen) == [5, 5] and "outlook" not in screen.controls()


def test_no_other_screen_depends_on_a_card_chosen_in_secret(fight):
    seen = []
    for card in ("eddard-stark", "maester-luwin"):
        battle = fight(at_the_cards())
        stark, others = battle.phone("stark"), (battle.tablet, battle.phone("lannister"), battle.phone("tyrell"))
        stark.refresh().tap("card:robb-stark", "lay-face-down", "change", f"card:{card}", "lay-face-down")
        seen.append([(screen.refresh().text(), screen.controls()) for screen in others])
    assert seen[0] == seen[1]
    assert all("Stark has chosen" in text for text, _ in seen[0])
    assert not any(name.startswith("card:") for name in others[2].controls())


def test_a_phone_hides_its_card_until_asked(fight):
    phone = fight(at_the_cards()).phone("stark")
    before = totals(phone)
    phone.tap("card:eddard-stark", "lay-face-down")
    assert "Eddard" not in phone.text() and totals(phone) == before
    assert phone.tap("change").controls()["card:eddard-stark"]["aria-pressed"] == "true"
    assert phone.tap("card:eddard-stark").controls()["card:eddard-stark"]["aria-pressed"] == "false"


def test_the_tablet_enters_for_a_house_without_a_phone_and_reveals(fight):
    battle = fight(at_the_cards())
    assert "Tywin" not in battle.tap("card:tywin-lannister", "lay-face-down").text()
    phone = battle.phone("stark").tap("card:eddard-stark", "lay-face-down")
    assert "show-cards" not in phone.controls() and battle.position.verdict is None
    battle.tablet.refresh().tap("show-cards")
    assert battle.position.verdict.cards == {"attacker": "tywin-lannister", "defender": "eddard-stark"}
    assert "9 to 6" in phone.refresh().text()


def test_the_opponent_draws_one_of_three_backs(fight):
    battle = fight(at_the_cards("random-cards"))
    three = {"eddard-stark", "robb-stark", "greatjon-umber"}
    phone = battle.phone("stark").tap("card:eddard-stark", "card:robb-stark")
    assert "lay-face-down" not in phone.controls()
    phone.tap("card:greatjon-umber", "lay-face-down")
    offered = battle.position.secrets["stark"].cards
    screen = battle.tablet.refresh().tap("card:tywin-lannister")
    assert set(offered) == three and "show-cards" not in screen.controls()
    screen.tap("draw:defender:2", "show-cards")
    assert battle.position.verdict.cards["defender"] == offered[1]


def test_the_outlook_before_a_march_follows_supposed_support(fight):
    screen = fight(riverlands(seagard="greyjoy KK unknown")).tap("area:lannisport", "area:riverrun", "outlook")
    # Cersei's 6 ties with Eddard's 6, and Stark is higher on Fiefdoms.
    assert "sure to win with any of these" in screen.text() and "Captain and Vargo Hoat" in screen.text()
    # Tywin's 9 must beat 3 + 4 + Eddard's 3.
    assert "With 2 more strength, Tywin Lannister would be certain" in screen.tap("back:seagard:defender").text()


def test_the_outlook_gives_the_chance_of_any_three_cards(fight):
    screen = fight(at_the_cards("random-cards")).tap("outlook", "outlook:defender")
    screen.tap("offer:eddard-stark", "offer:catelyn-stark", "offer:maester-luwin")
    # Of the 21 pairs only Eddard's 6 against Cersei's 6 wins.
    assert "Your offer: Eddard Stark, Catelyn Stark and Maester Luwin 5%  (1/21) 0%" in screen.text()


def test_a_table_can_switch_the_outlook_off(fight):
    battle = fight(riverlands(options={"outlook": False}))
    for taps in (MARCH[:2], MARCH[2:], ("support",)):
        assert "outlook" not in battle.tap(*taps).controls()
    calculator = Tester(battle.journal, game=battle.game, page="calculators", tab="battle")
    assert "reset" in calculator.controls() and "outlook" not in calculator.controls()


def test_new_cards_with_bought_strength_and_an_ability_by_hand(fight):
    """The Stark card is made up."""
    battle = fight(at_the_cards("new-house-cards"))
    screen = battle.tap("card:tywin-lannister-new", "card:stark-new-1", "show-cards", "card:save")
    assert "card:save" not in screen.controls()
    screen.tap("strength:2", "add-ability", "effect:by-hand", "card:save")
    screen.tap("amount:more", "use-ability", "amount:more", "amount:more")
    assert totals(screen) == [8, 6]  # before the power is spent
    screen.tap("use-ability")
    assert [tally.total for tally in battle.position.verdict.tallies.values()] == [8, 6]
    assert battle.position.houses["lannister"].power == 3


@pytest.mark.parametrize("variants", [(), ("random-cards",), ("new-house-cards",), ("new-house-cards", "random-cards")])
def test_random_taps_bring_any_battle_to_its_end(fight, variants):
    rng = random.Random(str(variants))
    field = riverlands(*variants, riverrun="stark KFf unknown", seagard="greyjoy K unknown", karhold="stark F raid")
    battle = fight(field.march("lannisport", "riverrun"))
    for _ in range(600):
        monkey_tap(battle.tablet, rng, unruly=True)
        if battle.position.battle is None:
            break
    assert battle.position.battle is None and battle.position.verdict


def test_an_only_retreat_can_be_changed_beside_the_result(fight):
    field = Field(winterfell="greyjoy KKK march", karhold="stark FK")
    battle = fight(field.march("winterfell", "karhold"))
    screen = battle.tap("card:aeron-damphair", "card:maester-luwin", "show-cards", "late-retreat")
    assert lit(screen) == {"castle-black"}
    battle.tap("cancel", "late-retreat", "area:white-harbor", "held:overrule")
    assert battle.position.areas["white-harbor"].routed == {"footman": 1, "knight": 1}
    assert "castle-black" not in battle.position.areas and "late-retreat" not in screen.controls()


def test_the_outlook_says_which_march_it_supposes_and_takes_another(fight):
    screen = fight(Field(lannisport="lannister KK unknown", riverrun="stark F")).tablet
    screen.tap("area:lannisport", "area:riverrun", "outlook")
    assert "Counted with March +1" in screen.text() and totals(screen) == [5, 1]
    screen.tap("suppose:march-minus")
    assert "Counted with March −1" in screen.text() and totals(screen) == [3, 1]


def test_the_outlook_says_why_no_strength_would_do(fight):
    """Ser Loras destroys a footman, and with it a lone attacker."""
    screen = fight(Field(kingswood="baratheon F march", the_reach="tyrell F")).tablet
    assert "can destroy its last unit" in screen.tap("area:kingswood", "area:the-reach", "outlook").text()
