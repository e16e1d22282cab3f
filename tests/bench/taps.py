"""Tap to painted screen, and a lookup, beside the one-button app's tap."""

import random
import time
from itertools import cycle
from statistics import median

from referee import lookup
from referee.files.record import read_record
from referee.games import load_game
from tests.bench.figures import Figure, milliseconds, p95
from tests.bench.scenes import MORDOR, SIX_HOUSES
from tests.bench.servers import one_button_server
from tests.browser.harness import LANDSCAPE, Player, Server
from tests.lookup.positions import ask
from tests.tables import start_recorded
from tests.ui.tester import Tester

SETTLE_SECONDS = 4  # the server loads its search index after the first screen
TAPS, WARM_UP, PAUSE_SECONDS = 80, 8, 0.2
QUERIES = ("black square", "can ships in port support the land", "Ritter greifen Befestigung an", "jeton vie manquant")
QUERIES += ("retreet into area with enemy power tokn", "gand", "what happens when two hobbits tie for ring tokens")
QUESTIONS = (("what does Asha do", "map"), ("does Karhold border White Harbor", "map"), ("wo steht Sauron", "ring"))
QUESTIONS += (("can Pyke reach Flints Finger", "thrones"), ("Greyjoy's stars", "thrones"), ("Lagduf", "ring"))

# From the finger's lift until the frame that shows the answer has been painted.
STOPWATCH = """(watched) => addEventListener("click", (click) => {
  const element = document.querySelector(watched), before = element.textContent;
  const answered = () => (element.dataset.busy ? element.dataset.busy === "false" : element.textContent !== before);
  window.lap = new Promise((stop) => {
    const watch = new MutationObserver(() => {
      if (!answered()) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => stop(performance.now() - click.timeStamp)));
    });
    watch.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}, true)"""


def figures(browser, folder):
    with Server(folder / "referee") as server, one_button_server(folder / "one-button") as yardstick:
        calculator = ["attacker:knight:more", "defender:footman:more", "attacker:knight:less", "defender:footman:less"]
        scenes = {
            "first round": march(server, 0),
            "last round": march(server, -1),
            "first turn": tile(server, 0),
            "Mordor": tile(server, -1),
        }
        scenes = {name: (server.address(game=game), taps) for name, (game, taps) in scenes.items()}
        scenes["calculator"] = server.address(page="calculators"), calculator
        hands = {
            name: hand(Player(browser, address).page, "#referee", taps) for name, (address, taps) in scenes.items()
        }
        hands["one button"] = one_button(browser, yardstick)
        times = in_turns(hands)
        for context in browser.contexts:
            context.close()
    one = median(times["one button"])
    for name, what in (
        ("last round", "six houses, last round"),
        ("Mordor", "Mordor, all boxes"),
        ("calculator", "battle calculator"),
    ):
        yield Figure(f"tap, {what}: median", median(times[name]), one, "ms", at_most=2)
        yield Figure(f"tap, {what}: p95", p95(times[name]), one, "ms", at_most=4)
    for late, early in (("last round", "first round"), ("Mordor", "first turn")):
        yield Figure(f"tap, {late} against the {early}", median(times[late]), median(times[early]), "ms", at_most=1.2)
    lookup.warm()
    for what, asked in (("a rule", [(query,) for query in QUERIES]), ("a thing, the map or the position", QUESTIONS)):
        lookups = [milliseconds(ask, *question) for question in asked * 6][len(asked) :]
        yield Figure(f"one lookup of {what}", median(lookups), one, "ms", at_most=0.25)


def in_turns(hands):
    """Shuffled, so that whatever else the machine is doing falls on all alike."""
    time.sleep(SETTLE_SECONDS)
    rng = random.Random(1)
    turns = [rng.sample(list(hands), len(hands)) for _ in range(WARM_UP + TAPS)]
    laps = [{name: next(hands[name]) for name in turn} for turn in turns][WARM_UP:]
    return {name: [lap[name] for lap in laps] for name in hands}


def march(server, which):
    """Two taps on the map, one that enters the march, and an undo."""
    entries = read_record(SIX_HOUSES.read_bytes(), load_game).entries
    marches = [(place, entry.model_dump(by_alias=True)) for place, entry in enumerate(entries) if entry.do == "march"]
    for place, entry in marches[:: which or 1]:
        if len(entry["to"]) == 1:
            game = start_recorded(server.journal, SIX_HOUSES, place)
            taps = [f"area:{entry['from']}", f"area:{next(iter(entry['to']))}"]
            tester = Tester(server.journal, game=game).tap(*taps)
            taps.append(f"token:{entry['order']}" if entry["order"] else "march")
            version = server.journal.version(game)
            tester.send(taps[-1])
            if server.journal.version(game) > version:
                tester.tap("undo")
                return game, [*taps, "undo"]
    raise AssertionError("the record has no simple march")


def tile(server, which):
    entries = read_record(MORDOR.read_bytes(), load_game).entries
    place = [place for place, entry in enumerate(entries) if entry.do == "tile"][which]
    return start_recorded(server.journal, MORDOR, place), [f"tile:{entries[place].tile}", "undo"]


def one_button(browser, server):
    page = browser.new_page(viewport=dict(zip(("width", "height"), LANDSCAPE, strict=True)), has_touch=True)
    page.goto(server.address())
    return laps_of(page, ".st-key-one", [".st-key-one button"])


def hand(page, watched, taps):
    return laps_of(page, watched, [f'[data-tap="{name}"]' for name in taps])


def laps_of(page, watched, selectors):
    page.evaluate(STOPWATCH, watched)
    for selector in cycle(selectors):
        box = page.locator(selector).last.bounding_box()
        time.sleep(PAUSE_SECONDS)
        page.evaluate("window.lap = null")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        yield page.evaluate(
            "(async () => { while (!window.lap) await new Promise((go) => setTimeout(go)); return window.lap; })()"
        )
