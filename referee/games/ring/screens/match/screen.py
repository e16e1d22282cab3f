"""The parts of the position, each behind a tab."""

from functools import partial

from referee.games.ring.model.ids import named
from referee.games.ring.queries.match import going_on
from referee.games.ring.screens.match import figures, piles, place
from referee.games.ring.screens.match.navigation import Editor
from referee.games.ring.screens.options import switches
from referee.games.ring.screens.widgets import seat_order
from referee.text import say
from referee.ui.kit import Children, Node, button, h, panel, row


def _options(editor: Editor) -> Children:
    now = editor.position
    yield panel(
        None,
        seat_order(now.players, lambda order: editor.set(now.but(players=order))),
        switches(now.options, now.boxes, lambda options: editor.set(now.but(options=options))),
    )


PARTS = {
    "place": ("base", "map", place.place_and_board),
    "figures": ("base", "ring/hobbit", figures.figures),
    "tiles": ("base", "ring/sundial", piles.tiles),
    "cards": ("base", "ring/yellow-card", piles.cards),
    "foes": ("friends-and-foes", "ring/foe", piles.foes),
    "options": ("base", "settings", _options),
}


def match_screen(editor: Editor) -> Children:
    device = editor.view.device
    parts = {name: (symbol, draw) for name, (box, symbol, draw) in PARTS.items() if editor.position.has_box(box)}
    shown = tab if (tab := device.route.get("tab", "")) in parts else "place"
    yield row(
        [
            button(
                f"tab:{name}",
                named("ui.match", name),
                partial(device.turn_to, tab=name),
                symbol=symbol,
                chosen=name == shown,
            )
            for name, (symbol, _) in parts.items()
        ],
        look="tabs",
    )
    yield _going_on(editor)
    yield from parts[shown][1](editor)


def _going_on(editor: Editor) -> Node | None:
    """A correction can close the open question, end the scenario or bring a lost game back. It says so beforehand."""
    facts, now = editor.view.facts, editor.position
    if any(finding.final for finding in editor.view.game.audit(facts, now)):
        return None
    after, question = going_on(facts, editor.view.position, now)
    key = "ring.ui.match.over" if after.ending else "ring.ui.match.goes-on"
    return h(
        "p.ring-context.ring-going-on",
        say(key, place=named("place", after.place), question=question),
        aria_live="polite",
    )
