"""A Ring position, rebuilt from the words on its sheet."""

from referee.core.patch import plain
from referee.games.ring.model.position import Position
from tests.evening.paper import ids, number

HOBBITS, PLACES, LINES, CARDS, TILES, FOES = (
    ids(f"ring.{kind}") for kind in ("hobbit", "place", "symbol", "card", "tile", "foe")
)
HELD = {"shield": "shields", "Heart": "hearts", "Sun": "suns", "Ring token": "rings"}
# What only the referee keeps: what is still to be resolved, the way back for a late card, and the checklist's counts.
NOT_ON_THE_TABLE = {"stack", "earlier", "last_tile", "cut_short", "last_bearer", "turn", "chores", "discarded"}


def rebuilt(boxes, parts):
    """With the open question, in words."""
    road, turn, sauron, cards, foes = (
        dict(parts.get(title, ())) for title in ("The journey", "The turn", "Sauron", "Named cards", "Foes")
    )
    answers = (value.rpartition(": ") for value in turn.get("Table options", ()))
    event, gate = road.get("Event marker", ["none"])[0], foes.get("The Black Gate")
    now = {
        "players": [HOBBITS[title] for title in parts if title in HOBBITS],
        "boxes": [ids("ring.box")[box] for box in boxes],
        "options": {ids("ring.table-option")[label]: answer == "yes" for label, _, answer in answers}
        | {"sauron": number(sauron["Corruption line"][1])},
        "place": PLACES[road["Place"][0]],
        "reached": number(road.get("Number reached on the last board", "0")[0]),
        "markers": {
            LINES[line]: 0 if said[0] == "on the start space" else number(said[0])
            for line, said in road.items()
            if line in LINES
        },
        "events": number(event) if event.startswith("on event") else 0,
        "active": HOBBITS[turn["Active player"][0]],
        "played": [CARDS[card] for card in turn.get("Played in this turn", ())],
        "rejected": "Last tile" in turn,
        "ring_used": "The Ring" in turn,
        "sauron": number(sauron["Corruption line"][0]),
        "tiles": {TILES[tile]: number(count) for tile, (count,) in parts.get("Tiles already revealed", ())},
        "cards": {CARDS[card]: "gone" for card in cards.get("Out of the game", ())}
        | {CARDS[card]: "someone" for card in cards.get("In somebody's hand", ())},
        "foes": {
            "line": [FOES[foe] for foe in foes.get("From the left", ())],
            "defeated": {},
            "gate_opened": bool(gate),
            "returned": number(gate[0]) if gate else 0,
        },
        "hobbits": {},
        "dark_lord": _dark_lord(sauron) if "The Black Rider" in sauron else {},
    }
    for title in parts.keys() & HOBBITS.keys():
        _hobbit(now, HOBBITS[title], dict(parts[title]))
    return Position.model_validate(now), turn["Now"][0]


def comparable(now):
    hobbits = {name: hobbit.but(drawn=0) for name, hobbit in now.hobbits.items()}
    tiles = {tile: count for tile, count in now.tiles.items() if count}
    now = now.but(hobbits=hobbits, dark_lord=now.dark_lord.but(drawn=0), tiles=tiles, boxes=tuple(sorted(now.boxes)))
    return {field: value for field, value in plain(now).items() if field not in NOT_ON_THE_TABLE}


def _hobbit(now, name, said):
    space, *out = said["Corruption line"]
    has = said.get("Has", ())
    held = {field: number(it) for word, field in HELD.items() for it in has if word in it}
    now["hobbits"][name] = {"space": number(space), "eliminated": bool(out), **held}
    now["cards"] |= {CARDS[card]: name for card in said.get("Known cards", ())}
    now["foes"]["defeated"] |= {FOES[foe]: name for foe in said.get("Defeated foes", ())}
    if "the Ring" in has:
        now["bearer"] = name


def _dark_lord(said):
    return {
        "rider": number(said["The Black Rider"][0]),
        "returning": "riding back" in said["The Black Rider"],
        "hand": number(said["Sauron cards in hand"][0]),
        "nazgul": number(said["Nazgûl cards face up"][0]),
        "nazgul_deck": number(said["Nazgûl cards in the pile"][0]),
        "token_boards": [PLACES[place] for place in said.get("Boards that have had resource tokens", ())],
    }
