"""Match the board and Ask the board by touch: their budgets, and dragging."""

import time
from pathlib import Path

import pytest

from referee.files.record import read_record
from referee.games import load_game
from referee.games.thrones.game import GAME
from referee.games.thrones.queries.pointing import supply_by_barrels
from tests.browser.harness import PHONE, PORTRAIT
from tests.games.thrones.screens.moments import acting, at
from tests.games.thrones.screens.table import position_of
from tests.tables import start_recorded

RECORD = Path(__file__).parents[1] / "records" / "thrones" / "five-houses-ports.yaml"
BUDGETS = {"wrong area": 6, "joining": 95, "by ship": 8, "retreat": 12}
AT_THE_END = """() => {
  const { scrollTop, clientHeight, scrollHeight } = document.querySelector(".t-window");
  return scrollTop + clientHeight >= scrollHeight - 1;
}"""


def test_an_army_in_the_wrong_area(server, device):
    game = at(server.journal, acting("marches")).game
    tablet = device(server.address(game=game))
    tablet.tap("menu", "menu:match", "tool:move", "area:winterfell", "area:karhold", "match:save")
    tablet.sees("Round 3", "h1")
    position = position_of(server.journal, game)
    assert (position.areas["karhold"].units, position.orders["karhold"]) == ({"footman": 2}, "march-star")
    assert "winterfell" not in position.areas and tablet.taps <= BUDGETS["wrong area"]


def round_eight(journal):
    entries = read_record(RECORD.read_bytes(), load_game).entries
    cards = [place for place, entry in enumerate(entries) if entry.do == "westeros"][8 - 2]
    planning = next(
        place for place in range(cards, len(entries)) if entries[place].do in ("plan", "plan-one-time", "reveal-orders")
    )
    return position_of(journal, start_recorded(journal, RECORD, planning))


def test_joining_in_round_eight(server, device):
    """A recorded game's position, from Join to Save: every piece, the round, wildlings, tracks, power and supply."""
    wanted, facts = round_eight(server.journal), GAME.components()
    assert (wanted.round, wanted.task.step, len(wanted.areas)) == (8, "planning", 35)
    tablet = device(server.address(page="new", title="thrones"))
    before = tablet.tap(*(f"variant:{variant}" for variant in wanted.setup.variants)).taps
    tablet.tap("start:join", "round:8", f"wildlings:{wanted.wildlings}", "clear-board")
    start = GAME.start(facts, wanted.setup)
    for house, state in wanted.houses.items():
        held = {area: holding for area, holding in wanted.areas.items() if holding.house == house}
        ships = [area for area, holding in held.items() for _ in range(holding.units.get("ship", 0))]
        for kind in ("footman", "knight", "siege_engine"):
            if areas := [area for area, holding in held.items() for _ in range(holding.units.get(kind, 0))]:
                tablet.tap(f"piece:{house}:{kind}", *(f"area:{area}" for area in (*areas, *ships)))
                ships = []
        if state.power != start.houses[house].power:
            tablet.tap(f"power:{state.power}")
        if state.supply != supply_by_barrels(facts, wanted, house):
            tablet.tap(f"supply:{state.supply}")
    tokens = {area: holding for area, holding in wanted.areas.items() if holding.token}
    under_armies = [area for area, holding in tokens.items() if holding.manned]
    for area, holding in tokens.items():
        if not holding.manned:
            tablet.tap(f"piece:{holding.house}:token", *(f"area:{one}" for one in (area, *under_armies)))
            under_armies = []
    tablet.tap("tab:tracks")
    for track, order in wanted.tracks.items():
        for place, house in enumerate(order):
            if [other for other in start.tracks[track] if other in order[place:]] != list(order[place:]):
                tablet.tap(f"track:{track}:{house}")
    tablet.tap("match:save").sees("Round 8", "h1")

    def counted(position):
        numbers = {house: (state.power, state.supply) for house, state in position.houses.items()}
        return position.areas, position.neutral, position.tracks, position.wildlings, position.task.step, numbers

    game = tablet.page.evaluate("new URLSearchParams(location.search).get('game')")
    assert counted(position_of(server.journal, game)) == counted(wanted)
    assert tablet.taps - before <= BUDGETS["joining"]


@pytest.fixture
def home(server, device):
    (server.folder / "sketch-thrones.json").unlink(missing_ok=True)
    return lambda **how: device(server.address(), **how)


def test_the_question_by_ship(home):
    tablet = home().tap("home:sketch:thrones", "piece:greyjoy:footman", "area:pyke", "area:ironmans-bay")
    tablet.tap("tab:ask", "area:pyke", "area:flints-finger")
    assert tablet.text(".t-verdict") == "Yes" and tablet.page.locator(".t-arrow").count() == 2
    assert tablet.taps <= BUDGETS["by ship"]


def test_the_legal_retreats(home):
    """An attacker, a defender, and a third house in the way."""
    tablet = home(size=PORTRAIT).tap("home:sketch:thrones", "piece:lannister:knight", "area:lannisport")
    tablet.tap("piece:stark:footman", "area:riverrun", "piece:greyjoy:footman", "area:seagard")
    tablet.tap("tab:ask", "area:lannisport", "area:riverrun", "attack", "attack:losses")
    assert tablet.page.locator(".t-place.t-open").all_inner_texts() == ["Harrenhal", "Stoney Sept"]
    assert tablet.taps <= BUDGETS["retreat"]


class Finger:
    """Touches as the screen reports them, so that the browser itself decides what scrolls."""

    def __init__(self, player):
        self.player, self.line = player, player.context.new_cdp_session(player.page)

    def over(self, area):
        box = self.player.control(f"area:{area}").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def send(self, kind, when, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.line.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": when})

    def slide(self, start, end, *, rests=0.0, then=None):
        """With the times of a quick hand, however busy the machine is."""
        now = time.time() - 1
        self.send("touchStart", now, start)
        for step in range(1, 5):
            point = tuple(first + (last - first) * step / 4 for first, last in zip(start, end, strict=True))
            self.send("touchMove", now + rests + step * 0.03, point)
        if then:
            self.send("touchMove", time.time(), then())
        self.send("touchEnd", time.time())
        self.player.settle()


def holder(screen, area):
    return screen.control(f"area:{area}").get_attribute("aria-label")


def scrolled(screen):
    return screen.page.locator(".t-window").evaluate("(window) => window.scrollTop")


def test_an_army_is_dragged_by_finger_or_mouse_and_a_drop_off_the_map_is_none(server, device):
    tablet = device(server.address(game=at(server.journal, acting("marches")).game, page="match"))
    finger = Finger(tablet)
    finger.slide(finger.over("winterfell"), (900, 600))
    assert tablet.control("match:save").is_disabled()
    finger.slide(finger.over("winterfell"), finger.over("moat-cailin"))
    assert holder(tablet, "moat-cailin") == "Moat Cailin: 2 footmen of Stark and March +1 ★"
    tablet.page.mouse.move(*finger.over("moat-cailin"))
    tablet.page.mouse.down()
    tablet.page.mouse.move(*finger.over("winterfell"), steps=3)
    tablet.page.mouse.up()
    tablet.settle()
    assert tablet.control("match:save").is_disabled() and tablet.page.locator(".t-palette").count() == 1


def test_where_the_map_scrolls_a_swipe_scrolls_it_and_a_held_army_is_dragged_beyond_its_edge(server, device):
    phone = device(server.address(game=at(server.journal, acting("marches")).game, page="match"), size=PHONE)
    finger = Finger(phone)
    x, y = finger.over("winterfell")
    finger.slide((x, y), (x, y - 70))
    assert scrolled(phone) > 10 and phone.control("match:save").is_disabled()

    def at_the_south():
        phone.page.wait_for_function(AT_THE_END)
        return finger.over("dornish-marches")

    box = phone.page.locator(".t-window").bounding_box()
    finger.slide(finger.over("winterfell"), (x, box["y"] + box["height"] - 10), rests=0.4, then=at_the_south)
    assert "2 footmen of Stark" in holder(phone, "dornish-marches")
