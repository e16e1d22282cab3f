"""A television at 1920x1080."""

from referee.games.ring.model.ids import BOXES
from referee.journal.access import give_watching
from tests.browser.test_ring import LONG_NAMES
from tests.browser.test_table import frames
from tests.games.ring.screens.tables import game_at
from tests.tables import start_game
from tests.ui.tester import Tester

TELEVISION = (1920, 1080)
# Whatever is smaller than 28 pixels or off the screen, but for the map's own lettering.
UNREADABLE = """() => [...document.querySelectorAll('.big :not(svg *, .unseen, .wheel *)')].filter((part) => {
  const box = part.getBoundingClientRect();
  if (!box.width || ![...part.childNodes].some((child) => child.nodeValue?.trim())) return false;
  const size = parseFloat(getComputedStyle(part).fontSize) * innerWidth / document.querySelector('.big').offsetWidth;
  return size < 28 || box.bottom > innerHeight || box.right > innerWidth;
}).map((part) => part.textContent)"""
# What the wheels show when so many seconds are left, and whether the word is up.
AT = """(left) => {
  const clock = document.querySelector('.countdown');
  const elapsed = parseFloat(clock.style.getPropertyValue('--left')) - left;
  clock.getAnimations({ subtree: true }).forEach((animation) => { animation.currentTime = 1000 * elapsed; });
  const digits = [...clock.querySelectorAll('.wheel')].map((wheel) => {
    const [window, column] = [wheel, wheel.firstChild].map((part) => part.getBoundingClientRect());
    return wheel.textContent.split('\\n')[Math.round((window.top - column.top) / window.height)];
  });
  return digits.join('') + (getComputedStyle(clock.querySelector('.time-is-up')).opacity === '1' ? ' up' : '');
}"""


def test_both_games_are_readable_and_the_countdown_runs_without_traffic(server, device):
    journal = server.journal
    ring = game_at(journal, "mordor", "action", 5, BOXES, foes={"line": LONG_NAMES})
    screen = device(server.address(seat=give_watching(journal.store, ring)), size=TELEVISION)
    screen.sees("What does Frodo do?")
    assert screen.page.evaluate(UNREADABLE) == []

    thrones = start_game(journal, "thrones", players=["stark", "lannister", "baratheon", "greyjoy", "tyrell"])
    screen.open(server.address(seat=give_watching(journal.store, thrones)))
    Tester(journal, game=thrones).tap("menu", "menu:countdown:10")
    screen.sees("Time is up", ".countdown")
    assert screen.page.evaluate(UNREADABLE) == []
    received = len(screen.received)
    screen.page.wait_for_timeout(2200)
    assert not frames(screen, received)
    shown = [screen.page.evaluate(AT, left) for left in (479.5, 60.5, 59.5, 58.5, 9.5, 0.5, -5)]
    assert shown == ["800", "101", "100", "059", "010", "001", "000 up"]
