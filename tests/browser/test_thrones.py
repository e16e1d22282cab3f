"""Thrones by touch, with every tap counted."""

import pytest

from tests.browser.harness import LANDSCAPE, PHONE, PORTRAIT
from tests.games.thrones.screens.moments import acting, at
from tests.games.thrones.screens.table import NO_MARCHES, NO_RAIDS, REVEAL, army, arranged, position_of

BUDGETS = {"order": 2, "raid": 3, "march": 4, "battle": 12, "power": 1, "round": 110}


def within(budget, tablet, *taps):
    before = tablet.taps
    tablet.tap(*taps)
    assert tablet.page.locator(".veil").count() == 0, tablet.text(".veil")
    assert tablet.taps - before <= BUDGETS[budget]


def give_orders(tablet, orders):
    for area, token in orders.items():
        within("order", tablet, f"area:{area}", f"token:{token}")
    tablet.tap("done")


def test_two_rounds_with_an_auction_and_a_battle(server, device):
    game = arranged(server.journal)
    tablet = device(server.address(game=game))

    give_orders(tablet, {"lannisport": "march", "stoney-sept": "consolidate", "the-golden-sound": "raid"})
    give_orders(tablet, {"pyke": "march", "greywater-watch": "consolidate", "ironmans-bay": "support"})
    tablet.tap("reveal", "no-swap")
    within("raid", tablet, "area:the-golden-sound", "area:ironmans-bay")
    assert "ironmans-bay" not in position_of(server.journal, game).orders
    tablet.tap("no-more")
    within("march", tablet, "area:kingswood", "area:the-reach", "leave-token", "token:march")
    within("march", tablet, "area:lannisport", "area:riverrun", "march")
    within("march", tablet, "area:pyke", "area:seagard", "march")
    tablet.tap("no-more")
    within("power", tablet, "collect")
    tablet.sees("Round 2", "h1")
    power = {house: state.power for house, state in position_of(server.journal, game).houses.items()}
    assert power == {"baratheon": 4, "lannister": 7, "stark": 5, "greyjoy": 6, "tyrell": 5}

    tablet.tap("card:i:last-days-of-summer", "card:ii:clash-of-kings", "card:iii:last-days-of-summer", "resolve")
    tablet.tap("bid:0", "bid:4", "bid:1", "bid:2", "bid:3", "reveal")
    tablet.tap("bid:0", "bid:3", "bid:1", "bid:2", "bid:4", "reveal")
    tablet.tap("bid:3", "bid:2", "bid:1", "reveal", "tie:greyjoy")
    assert position_of(server.journal, game).tracks == {
        "iron-throne": ("lannister", "greyjoy", "tyrell", "stark", "baratheon"),
        "fiefdoms": ("baratheon", "greyjoy", "stark", "tyrell", "lannister"),
        "kings-court": ("lannister", "tyrell", "stark", "greyjoy", "baratheon"),
    }

    give_orders(tablet, {"riverrun": "march-star", "stoney-sept": "consolidate"})
    give_orders(tablet, {"seagard": "defence", "greywater-watch": "support"})
    tablet.tap("reveal", "no-swap", "no-more")
    attack = ("area:riverrun", "area:seagard", "march", "support")
    cards = ("card:tywin-lannister", "card:aeron-damphair", "show-cards")
    within("battle", tablet, *attack, *cards, "lose:footman", "area:moat-cailin")
    tablet.sees("7 to 6")
    tablet.tap("no-more")
    within("power", tablet, "collect")
    tablet.sees("Round 3", "h1")
    areas = position_of(server.journal, game).areas
    assert (areas["seagard"].house, areas["seagard"].units) == ("lannister", {"footman": 1, "knight": 1})
    assert (areas["moat-cailin"].house, areas["moat-cailin"].units) == ("greyjoy", {"knight": 1})


FOOTMEN = {
    "baratheon": ("crackclaw-point", "storms-end"),
    "lannister": ("harrenhal", "searoad-marches"),
    "stark": ("moat-cailin", "the-twins", "karhold", "the-stony-shore"),
    "tyrell": ("the-reach", "oldtown"),
    "greyjoy": ("flints-finger",),
}
RAIDS = {
    "kingswood": "the-reach",
    "harrenhal": "crackclaw-point",
    "moat-cailin": "greywater-watch",
    "highgarden": "searoad-marches",
    "seagard": "the-twins",
}
FIRST_MARCHES = {
    "storms-end": "kingswood",
    "stoney-sept": "blackwater",
    "karhold": "castle-black",
    "dornish-marches": "starfall",
    "flints-finger": "greywater-watch",
}


def test_a_busy_round_as_you_go(server, device):
    """Five raids, ten marches of which two are battles, and five consolidations, with no order entered beforehand."""
    areas = {area: army(house, footman=1) for house, held in FOOTMEN.items() for area in held}
    areas |= {"riverrun": army("lannister", footman=1, knight=1), "seagard": army("greyjoy", footman=1, knight=1)}
    areas |= {"sunset-sea": army("greyjoy", ship=1), "the-golden-sound": army("lannister", ship=2)}
    supply = {house: {"supply": 6} for house in FOOTMEN}
    game = arranged(server.journal, areas=areas, houses=supply, round=2, stack=[{"step": "westeros"}])
    tablet = device(server.address(game=game))

    tablet.tap("card:i:last-days-of-summer", "card:ii:game-of-thrones", "card:iii:last-days-of-summer", "resolve")
    tablet.tap("reveal")
    for origin, target in RAIDS.items():
        within("raid", tablet, f"area:{origin}", f"area:{target}", "token:support")
    tablet.tap("no-more")
    for origin, target in FIRST_MARCHES.items():
        within("march", tablet, f"area:{origin}", f"area:{target}", "leave-token", "token:march-minus")
    within("march", tablet, "area:shipbreaker-bay", "area:blackwater-bay", "token:march")
    by_land = ("area:riverrun", "area:seagard", "leave-token", "token:march-star", "support")
    cards = ("card:tywin-lannister", "card:aeron-damphair", "show-cards")
    within("battle", tablet, *by_land, *cards, "lose:footman", "area:greywater-watch")
    within("march", tablet, "area:the-stony-shore", "area:winterfell", "token:march")
    within("march", tablet, "area:redwyne-straits", "area:summer-sea", "token:march")
    by_sea = ("area:ironmans-bay", "area:the-golden-sound", "token:march", "area:sunset-sea", "support")
    within("battle", tablet, *by_sea, "card:theon-greyjoy", "card:kevan-lannister", "show-cards")
    tablet.tap("no-more", *(f"area:{area}" for area in ("dragonstone", "lannisport", "winterfell", "oldtown", "pyke")))
    tablet.tap("collect")

    tablet.sees("Round 3", "h1")
    position = position_of(server.journal, game)
    assert [position.occupier(area) for area in ("seagard", "the-golden-sound")] == ["lannister", "greyjoy"]
    assert tablet.taps <= BUDGETS["round"]


def test_a_one_time_order_a_captured_port_and_a_fortification(server, device):
    areas = {
        "white-harbor": {"house": "baratheon", "token": True},
        "port-of-white-harbor": army("baratheon", ship=2),
    }
    game = arranged(server.journal, variants=["fortifications", "ports", "one-time-orders"], areas=areas)
    tablet = device(server.address(game=game))

    tablet.tap("area:lannisport", "one-time:recruit", "reveal", "no-more")
    tablet.tap("area:winterfell", "area:white-harbor", "token:march")
    tablet.sees("Port of White Harbor", ".question")
    tablet.tap("ships:1", "no-more")
    tablet.tap("carry-out:lannisport", "recruit:ship:port-of-lannisport", "upgrade:knight", "carry-out")
    tablet.tap("area:highgarden", "fortify:highgarden")
    tablet.sees("fortification", ".checklist")
    tablet.tap("collect")

    tablet.sees("Round 2", "h1")
    position = position_of(server.journal, game)
    port = position.areas["port-of-white-harbor"]
    assert (port.house, port.units) == ("stark", {"ship": 1})
    assert position.areas["lannisport"].units == {"knight": 2}
    assert position.areas["port-of-lannisport"].units == {"ship": 1}
    assert position.houses["lannister"].spent == ("recruit",)
    assert position.areas["highgarden"].fortification
    assert position.houses["tyrell"].power == 5


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_a_finger_reaches_every_area_and_a_zoomed_map_follows_it(server, device, size):
    game = arranged(server.journal, [REVEAL, NO_RAIDS, NO_MARCHES], variants=["martell", "ports"])
    tablet = device(server.address(game=game), size=size)
    spots = tablet.page.evaluate(
        """() => [...document.querySelectorAll("[data-tap^='area:']")].map((spot) => {
          const { x, y, width } = spot.getBoundingClientRect();
          return [spot.dataset.tap, document.elementFromPoint(x + width / 2, y + width / 2).dataset.tap, width];
        })"""
    )
    assert len(spots) == 50 + 8
    assert [(name, hit, width) for name, hit, width in spots if hit != name or width < 44] == []

    tablet.tap("area:sunspear", "map:zoom")
    box = tablet.control("area:sunspear").bounding_box()
    assert box["width"] > 70 and 0 < box["x"] < 560 and 0 < box["y"] < 768


@pytest.mark.parametrize("size", [PORTRAIT, PHONE])
def test_upright_a_battle_needs_no_scrolling_until_the_cards(server, device, size):
    game = arranged(server.journal, [REVEAL, NO_RAIDS])
    screen = device(server.address(game=game), size=size, locale="de-DE")
    for name in ("from:kingswood", "place:dornish-marches", "leave-token", "token:march", "support"):
        assert reachable(screen, name), name
        screen.tap(name)
    assert reachable(screen, "show-cards")
    if size == PORTRAIT:
        assert reachable(screen, "area:dornish-marches")


def reachable(screen, name):
    """In sight, uncovered, and as large as a finger."""
    return screen.control(name).evaluate(
        """(control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          const hit = document.elementFromPoint(x + width / 2, y + height / 2);
          return Math.min(width, height) >= 44 && control.contains(hit);
        }"""
    )


@pytest.mark.parametrize("page", ["match", "my-copy"])
def test_an_editor_has_areas_as_large_as_a_finger(server, device, page):
    tablet = device(server.address(game=arranged(server.journal, variants=["martell", "ports"]), page=page))
    assert all(reachable(tablet, f"area:{area}") for area in ("blackwater", "the-reach", "white-harbor", "sunspear"))


def style(screen, selector, name):
    return screen.page.locator(selector).first.evaluate("(one, name) => getComputedStyle(one)[name]", name)


def test_an_attack_and_an_illegal_target_share_neither_colour_nor_line(server, device):
    tablet = device(server.address(game=at(server.journal, "marches").game)).tap("area:lannisport", "area:seagard")
    for shape, names in (("t-lit", ("stroke", "strokeDasharray")), ("t-place", ("borderTopColor", "borderTopStyle"))):
        for name in names:
            assert style(tablet, f".{shape}.t-hostile", name) != style(tablet, f".{shape}.t-wrong", name)


def test_a_houses_name_is_not_broken_in_the_power_of_highgarden(server, device):
    field = acting("consolidate", "new-house-cards", the_reach="baratheon F", oldtown="lannister F")
    field.set("stark", discards=()).set(one_time={"highgarden": "power-of-highgarden"})
    tablet = device(server.address(game=at(server.journal, field).game)).tap(
        "carry-out:highgarden", "card:tyrell-new-2"
    )
    name = tablet.page.locator(".stepper > .label", has_text="Baratheon")
    assert name.bounding_box()["height"] < 30


def test_the_supply_verdict_is_in_sight_on_a_phone(server, device):
    phone = device(server.address(page="calculators", tab="supply"), size=PHONE, locale="de-DE").tap("army:4")
    phone.page.evaluate("document.querySelector('main').scrollTo(0, 0)")
    box = phone.page.locator(".finding").bounding_box()
    assert box["y"] + box["height"] <= PHONE[1] and reachable(phone, "army:3")
