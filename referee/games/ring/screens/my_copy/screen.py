"""The parts of a copy that can be corrected, each behind a tab."""

from collections.abc import Callable
from functools import partial

from referee.games.ring.model.ids import named
from referee.games.ring.screens.my_copy import boards, cards, tiles
from referee.games.ring.screens.my_copy.effects import Editor, effects_sheet
from referee.text import Text, say
from referee.ui.kit import Children, button, row


def my_copy_screen(editor: Editor) -> Children:
    doubtful = [place for place, board in editor.printed.boards.items() if not board.confirmed]
    parts: dict[str, tuple[Text, str, Callable[[Editor], Children]]] = {
        place: (named("place", place), "map", partial(boards.board, place)) for place in doubtful
    }
    parts["tiles"] = (say("ring.ui.match.tiles"), "ring/sundial", tiles.mixes)
    parts["cards"] = (say("ring.ui.match.cards"), "ring/sauron-card", cards.cards)
    shown = tab if (tab := editor.device.route.get("tab", "")) in parts else next(iter(parts))
    tabs = [
        button(f"tab:{name}", label, partial(editor.device.turn_to, tab=name), symbol=symbol, chosen=name == shown)
        for name, (label, symbol, _) in parts.items()
    ]
    yield row(tabs, look="tabs")
    yield from parts[shown][2](editor)
    yield effects_sheet(editor)
