"""The Lord of the Rings, by touch."""

import pytest

from referee.games.ring.model.ids import BOXES
from tests.browser.harness import LANDSCAPE, PHONE, PORTRAIT
from tests.games.ring.screens.tables import game_at

HIDDEN_CHOICES = """() => {
  const ask = document.querySelector('.ask').getBoundingClientRect();
  return [...document.querySelectorAll('.ask .ring-tray button, .ask .ring-suit button, .ask .ring-each button')]
    .filter((button) => {
      const box = button.getBoundingClientRect();
      return box.bottom > ask.bottom + 1 || box.width < 44 || box.height < 44;
    })
    .map((button) => button.dataset.tap);
}"""
SMALL_PRINT = """() => [...document.querySelectorAll(':is(.ask, .board) :is(.label, .caption, li, b, small)')]
  .filter((words) => { const size = parseFloat(getComputedStyle(words).fontSize); return size && size < 14; })
  .map((words) => words.textContent)"""
SCROLLING = """() => [...document.querySelectorAll('.ask, .checklist, .dock')]
  .filter((part) => part.scrollHeight > part.clientHeight + 2).map((part) => part.className)"""


def turn(player, *taps, budget):
    before = player.taps
    player.tap(*taps)
    assert player.taps - before <= budget
    assert player.page.evaluate("document.querySelector('input')") is None


def position(server, player):
    return server.journal.open(player.page.url.partition("game=")[2].partition("&")[0]).table.position


def test_moria_is_played_to_its_end(server, device):
    player = device(server.address(page="new", title="ring"))
    player.tap("start", "decline", "pay", "pay:everyone")
    player.sees("Which tile does Frodo reveal?")

    turn(player, "tile:fighting", "play:white:fighting", "play:grey:fighting", budget=5)
    player.sees("Which tile does Sam reveal?")

    player.tap("tile:sundial")
    player.sees("Does the group give up 1 Friendship symbol")
    player.tap("decline", "undo")
    player.sees("Does the group give up 1 Friendship symbol")
    player.tap("pay", "tile:fighting", "play:white:fighting", "play:white:fighting")
    player.sees("white", ".finding.refusal")
    player.tap("held:overrule")
    player.sees("Which tile does Frodo reveal?")

    player.tap("tile:fighting")
    player.reload()
    player.sees("What does Frodo roll?")
    player.tap("roll:one-dot", "play:gimli", "roll:blank", "play:grey:fighting", "shield:2")

    player.sees("Lothlórien", "h1")
    now = position(server, player)
    # Each has one Ring token and lacks the other two kinds, and the bearer loses the tie.
    assert (now.hobbits["frodo"].space, now.hobbits["sam"].space, now.bearer, now.sauron) == (3, 2, "sam", 12)


def test_bree_is_played_with_every_box_and_moria_is_skipped(server, device):
    player = device(server.address(page="new", title="ring"))
    player.tap(*(f"box:{box}" for box in BOXES), "start", "decline", "pay")
    player.sees("What does Sauron do before Frodo's tile?")

    cards = ("play:white:travelling", "play:grey:travelling")
    turn(player, "sauron-card:rider-2", "tile:travelling", "foe:snaga", "fight", *cards, budget=8 + 2)
    player.sees("What does Sauron do before Sam's tile?")

    player.tap("sauron-draws", "rejecting", "reject:sundial", "tile:ring-bearer-corruption", "tile:travelling", *cards)
    player.tap("foe:lagduf", "foe:muzgash")
    player.sees("2/8")

    player.tap("sauron-draws", "tile:travelling", "foe:ugluk", "fight", "fight", "fight", *cards)
    player.tap("symbol:one-dot", "symbol:eye", "sauron-card:one-dot:eye")
    player.tap("sauron-draws", "tile:hiding", "foe:gothmog", "fight", "play:white:travelling", "shield:1")
    player.tap("pay:everyone")

    player.sees("Does the group enter Moria, or pass it by?")
    player.tap("skip", "decline", "foe:wargs", "foe:wolves", "foe:haradrim", "foe:southrons")
    player.sees("Isengard", "h1")
    now = position(server, player)
    assert (now.sauron, len(now.foes.line), len(now.foes.defeated)) == (11, 4, 5)


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_the_choices_of_a_turn_are_large_and_in_sight(server, device, size):
    player = device(server.address(game=game_at(server.journal, "moria", "turn", players=5, boxes=BOXES)), size=size)
    for tap in ("sauron-draws", "tile:hiding", "foe:wargs", "play:white:hiding"):
        assert player.page.evaluate(HIDDEN_CHOICES) == player.page.evaluate(SMALL_PRINT) == []
        player.tap(tap)
    assert player.page.evaluate(HIDDEN_CHOICES) == []


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_an_event_a_warning_and_the_cards_that_could_help_need_no_scrolling(server, device, size):
    foes = {"line": ["wargs", "wolves", "snaga", "lagduf", "ugluk", "gothmog"]}
    game = game_at(server.journal, "helms-deep", "tile", 4, BOXES, events=2, foes=foes, hobbits={"sam": {"shields": 5}})
    player = device(server.address(game=game), size=size).tap("tile:sundial")
    for words in ("Just now", "6 foes", "Magic"):
        player.sees(words, ".side")
    assert player.page.evaluate(SCROLLING) == []


CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const box = part.getBoundingClientRect();
  const shows = (y) => part.contains(document.elementFromPoint(box.x + box.width / 2, y));
  return !(shows(box.top + 3) && shows(box.bottom - 3));
}).map((part) => part.textContent)"""
LONG_NAMES = ["orcs-of-the-white-hand", "spiders-of-mirkwood", "corsairs-of-umbar", "gorbags-company"]
LONG_NAMES += ["crebain-of-dunland", "variags-of-khand", "orcs-of-the-red-eye", "wolf-riders"]


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_five_hobbits_every_box_and_eight_foes_in_mordor_are_in_sight(server, device, size):
    game = game_at(server.journal, "mordor", "action", 5, BOXES, foes={"line": LONG_NAMES})
    player = device(server.address(game=game), size=size)
    assert player.page.locator(".ring-foes .foe").count() == 8
    assert player.page.evaluate(CUT_OFF, ".ring-foes .foe, .ask .ring-action button, .ring-warning") == []
    assert player.tap("play:white:hiding").page.evaluate(CUT_OFF, ".ring-foes .foe, .ask .ring-action button") == []


def test_a_phone_shows_the_score_without_scrolling(server, device):
    player = device(server.address(page="calculators", tab="score"), size=PHONE).tap("ending:all-foes-defeated")
    assert (player.text(".tally .total"), player.page.evaluate(CUT_OFF, ".tally .total")) == ("80", [])
