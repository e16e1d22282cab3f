"""The screens of a round, tap by tap."""

import pytest

from tests.games.thrones.screens.table import NO_MARCHES, NO_RAIDS, QUIET_ROUND, REVEAL, Tablet, army
from tests.tables import open_journal

MARCHES = [REVEAL, NO_RAIDS]
SUMMER = "last-days-of-summer"


@pytest.fixture
def journal(tmp_path):
    return open_journal(tmp_path)


def drawn(first=SUMMER, second=SUMMER, third=SUMMER):
    return [*QUIET_ROUND, {"do": "westeros", "cards": [first, second, third]}]


def test_a_march_lights_its_targets_by_land_and_by_ship(journal):
    tablet = Tablet(journal, MARCHES).tap("area:kingswood")
    assert tablet.lit("open") == {"the-reach", "storms-end", "dragonstone", "crackclaw-point"}
    assert tablet.lit("hostile") == {"dornish-marches"}  # one footman cannot match King's Landing


def test_an_unlit_area_says_why_not_and_can_be_overruled(journal):
    tablet = Tablet(journal, MARCHES).tap("area:lannisport", "area:harrenhal")
    assert tablet.lit("wrong") == {"harrenhal"}
    assert "rule:thrones.march.adjacent" in tablet.controls()
    assert tablet.tap("token:march", "held:overrule").units("harrenhal") == {"footman": 1, "knight": 1}


def test_a_second_target_replaces_the_first_unless_someone_was_held_back(journal):
    tablet = Tablet(journal, MARCHES).tap("area:winterfell", "area:castle-black", "area:karhold")
    tablet.tap("go:karhold:footman", "area:moat-cailin", "token:march")
    arrived = [tablet.units(area) for area in ("winterfell", "castle-black", "karhold", "moat-cailin")]
    assert arrived == [{}, {}, {"knight": 1}, {"footman": 1}]


def test_of_a_split_march_only_the_part_that_is_wrong_is_marked(journal):
    tablet = Tablet(journal, MARCHES).tap("area:winterfell", "area:karhold", "go:karhold:footman", "area:seagard")
    assert (tablet.lit("wrong"), tablet.lit("chosen")) == ({"seagard"}, {"winterfell", "karhold"})
    assert "moat-cailin" in tablet.lit("open")


def test_no_power_token_is_offered_for_a_home_area_or_while_a_unit_stays(journal):
    tablet = Tablet(journal, MARCHES, areas={"karhold": army("stark", footman=2)})
    assert "leave-token" not in tablet.tap("area:winterfell", "area:castle-black").controls()
    assert "leave-token" in tablet.tap("cancel", "area:karhold", "area:castle-black").controls()
    assert "leave-token" not in tablet.tap("leave-token", "go:castle-black:footman").controls()
    assert not tablet.tap("token:march").position.areas["karhold"].token


def test_the_list_does_what_the_map_does(journal):
    tablet = Tablet(journal, MARCHES).tap("map:list")
    assert "ground:karhold" not in tablet.controls()
    assert tablet.tap("area:winterfell", "area:karhold", "token:march").units("karhold") == {"footman": 1, "knight": 1}


def test_an_unknown_order_can_be_named_without_being_used(journal):
    tablet = Tablet(journal, MARCHES).tap("area:winterfell", "name:defence")
    assert tablet.position.orders["winterfell"] == "defence"


def test_a_starred_raid_takes_two_orders_and_pillages(journal):
    tablet = Tablet(
        journal,
        [REVEAL],
        areas={
            "riverrun": army("lannister", footman=1),
            "seagard": army("greyjoy", footman=1),
            "harrenhal": army("stark", footman=1),
        },
    )
    tablet.tap("area:riverrun", "starred", "area:seagard", "token:consolidate", "area:harrenhal", "token:support")
    assert not {"riverrun", "seagard", "harrenhal"} & tablet.position.orders.keys()
    assert tablet.position.houses["lannister"].power == 6


def test_a_raid_from_land_on_the_sea_says_why_not(journal):
    tablet = Tablet(journal, [REVEAL], areas={"riverrun": army("lannister", footman=1)})
    assert "rule:thrones.raid.reach" in tablet.tap("area:riverrun", "area:ironmans-bay").controls()


def test_a_token_that_the_house_lacks_is_flagged_as_it_is_placed(journal):
    tablet = Tablet(journal).tap("area:highgarden", "token:march-star")
    assert "rule:thrones.orders.stars" in tablet.controls()
    assert tablet.lit("chosen") == {"highgarden"}
    assert "rule:thrones.orders.stars" not in tablet.tap("token:march").controls()
    assert tablet.lit("chosen") == {"dornish-marches"}


def test_the_raven_swaps_an_order(journal):
    tablet = Tablet(journal).tap("area:lannisport", "token:march", "done", "reveal", "area:lannisport", "token:defence")
    assert tablet.position.orders["lannisport"] == "defence"


def test_a_wildling_icon_is_asked_once(journal):
    tablet = Tablet(journal, QUIET_ROUND).tap("card:i:supply", "card:ii:game-of-thrones", "card:iii:sea-of-storms")
    assert "resolve" not in tablet.controls()
    assert tablet.tap("icon:iii:yes", "resolve").position.wildlings == 2
    assert "No Raid orders this round" in tablet.text()
    tablet.tap("reveal", "no-more", "collect", "card:i:supply", "card:ii:game-of-thrones", "card:iii:sea-of-storms")
    assert tablet.tap("resolve").position.wildlings == 4


def test_winter_is_coming_asks_for_its_own_deck(journal):
    tablet = Tablet(journal, drawn(second="winter-is-coming"))
    assert {name.split(":")[1] for name in tablet.controls() if name.startswith("card:")} == {"ii"}
    assert tablet.tap("card:ii:clash-of-kings", "resolve").position.task.step == "auction"


def test_mustering_goes_from_castle_to_castle(journal):
    tablet = Tablet(journal, drawn("mustering")).tap("musterer:stark", "upgrade:knight", "recruit:footman")
    assert tablet.lit("chosen") == {"white-harbor"}
    tablet.tap("recruit:footman", "drop:2", "recruit:ship:the-narrow-sea", "muster", "no-more")
    assert tablet.units("winterfell") == {"footman": 1, "knight": 2}
    assert (tablet.units("white-harbor"), tablet.units("the-narrow-sea")) == ({"footman": 1}, {"ship": 1})
    assert tablet.position.task.step == "planning"


def test_reconciling_removes_the_unit_that_is_tapped(journal):
    tablet = Tablet(journal, drawn("supply"), areas={"winterfell": army("stark", footman=2, knight=2)})
    assert "One unit must go" in tablet.text()
    assert tablet.tap("lose:winterfell:footman", "disband").units("winterfell") == {"footman": 1, "knight": 2}


def test_the_wildlings_win_and_each_house_pays(journal):
    tablet = Tablet(journal, drawn(third="wildling-attack")).tap("reveal", "tie:stark")
    tablet.tap("loser:stark", "area:winterfell", "area:winterfell", "lose:white-harbor:footman", "disband")
    assert tablet.position.sizes("stark") == {"the-shivering-sea": 1}


def test_the_highest_bidder_takes_a_card_back(journal):
    discards = {"baratheon": {"discards": ["melisandre", "stannis-baratheon"]}}
    tablet = Tablet(journal, drawn(third="wildling-attack"), houses=discards)
    assert tablet.tap("bid:4", "reveal", "card:melisandre").position.houses["baratheon"].discards == (
        "stannis-baratheon",
    )


def test_the_open_westeros_cards_are_laid_out_shown_and_resolved(journal):
    tablet = Tablet(journal, variants=["westeros-queue"])
    tablet.tap("card:i:mustering", "dealt:i:0", *["card:i:supply"] * 3, *["card:ii:game-of-thrones"] * 3)
    tablet.tap(*[f"card:iii:{SUMMER}"] * 2, "card:iii:wildling-attack", "lay-out")
    assert "Round 4 Supply Game of Thrones Wildling Attack" in tablet.text()
    tablet.tap("reveal", "no-more", "no-more", "collect", "resolve")
    tablet.tap("card:i:mustering", "card:ii:clash-of-kings", "card:iii:sea-of-storms", "lay-out")
    assert tablet.position.queue["i"] == ("supply", "supply", "mustering")


def test_an_area_and_a_house_tell_about_themselves(journal):
    tablet = Tablet(journal, [*MARCHES, NO_MARCHES])
    assert "Borders on Bay of Ice and Winterfell." in tablet.tap("area:the-stony-shore").text()
    assert "Supply 3 allows armies of 3, 2, 2 and 2." in tablet.tap("about:close", "house:tyrell").text()


def test_a_finished_game_ranks_the_houses_by_castles_then_supply_then_power(tmp_path):
    houses = {"tyrell": {"supply": 6}, "greyjoy": {"supply": 5, "power": 9}, "lannister": {"supply": 5}}
    tablet = Tablet(open_journal(tmp_path), QUIET_ROUND, round=10, houses=houses)
    assert "Stark 2 1 5 Tyrell 1 6 5 Greyjoy 1 5 9 Lannister 1 5 5 Baratheon 1 1 5" in tablet.text()


def buttons(tablet, kind):
    return {name.removeprefix(f"{kind}:") for name in tablet.controls() if name.startswith(f"{kind}:")}


def test_a_march_is_entered_without_the_map(journal):
    tablet = Tablet(journal, MARCHES)
    assert buttons(tablet, "from") == {"dragonstone", "kingswood", "shipbreaker-bay"}  # Baratheon holds the throne
    tablet.tap("next:greyjoy", "from:pyke")
    assert buttons(tablet, "place") == {"flints-finger", "greywater-watch", "seagard", "riverrun"}
    tablet.tap("place:seagard", "go:seagard:knight", "place:riverrun", "token:march")
    assert (tablet.units("seagard"), tablet.units("riverrun")) == ({"footman": 1}, {"knight": 1})
    assert buttons(tablet, "from") == {"dragonstone", "kingswood", "shipbreaker-bay"}  # Greyjoy was last in line


def test_a_raid_and_consolidating_are_entered_without_the_map(journal):
    tablet = Tablet(journal, [REVEAL]).tap("next:lannister", "from:the-golden-sound", "place:ironmans-bay")
    tablet.tap("token:support")
    assert "ironmans-bay" not in tablet.position.orders
    tablet.tap("no-more", "no-more", "place:winterfell", "collect")
    assert tablet.position.houses["stark"].power == 5 + 2  # the order and one crown


@pytest.mark.parametrize(
    ("cards", "bids", "told"),
    [
        ({"second": "clash-of-kings"}, (0, 4, 1, 2, 3), "the Iron Throne track: Baratheon\xa00, Lannister\xa04"),
        ({"third": "wildling-attack"}, (3, 1, 1, 0, 0), "The Night's Watch holds with 5 against 4"),
        ({"third": "wildling-attack"}, (1, 0, 0, 0, 0), "The wildlings break through with 4 against 1"),
    ],
)
def test_revealed_bids_are_told_on_a_phone_too(journal, cards, bids, told):
    tablet = Tablet(journal, drawn(**cards)).tap(*(f"bid:{bid}" for bid in bids), "reveal")
    assert told in tablet.phone("stark").text()
