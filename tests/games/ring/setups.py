"""Set-ups for random play, and a player good enough to get games deep."""

from itertools import combinations

from referee.games.ring.game import GAME
from referee.games.ring.model.ids import BOXES, HOBBITS
from referee.games.ring.model.setup import DIFFICULTIES, Options, Setup

MIXES = [mix for size in range(len(BOXES) + 1) for mix in combinations(BOXES, size)]
SWITCHES = [name for name, field in Options.model_fields.items() if field.annotation is bool]


def random_setup(rng, boxes=None, players=None):
    boxes = rng.choice(MIXES) if boxes is None else boxes
    count = players or rng.randint(2, 5)
    options = {name: rng.random() < 0.5 for name in SWITCHES if rng.random() < 0.5}
    if "friends-and-foes" not in boxes:
        options.pop("black_gate", None)
    options = Options(sauron=rng.choice(DIFFICULTIES), **options)
    return Setup(players=rng.sample(HOBBITS[:count], count), boxes=boxes, options=options), GAME.components()


def choose(table, offers, rng):
    """Lucky and sensible most of the time, so that the late boards are played too."""
    if rng.random() < 0.04:
        return rng.choice(offers)
    return rng.choices(offers, [appeal(table, entry) for entry in offers])[0]


def appeal(table, entry):
    facts, now = table.facts, table.position
    board, hobbit = now.board(facts), now.hobbits[now.active]
    match entry.do:
        case "tile":
            return 30 if facts.tiles[entry.tile].activity else 3
        case "play":
            return 10 if board and entry.line and entry.line != board.main else 3
        case "roll":
            return 30 if entry.face == "blank" else 4
        case "heal":
            return 1 + 6 * hobbit.space**2
        case "sauron-card" | "symbol":
            return 30 if now.top.picked and entry.do == "sauron-card" and not entry.facts else 1
        case "push-back":
            return 200 if now.dark_lord.returning else 1
        case "fight" | "defeat":
            return 1 + 8 * len(now.foes.line) ** 2
        case "pay" | "sauron-draws" | "done" | "foe" | "choose" | "advance" | "shield" | "give" | "enter" | "skip":
            return 1 if entry.facts else 40
        case "card" | "gandalf" | "ring" | "differs" | "effect":
            return 20 if now.top.step in ("result", "corrupt", "sauron", "life-tokens") else 0.3
    return 2
