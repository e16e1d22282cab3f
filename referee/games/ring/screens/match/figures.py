"""The hobbits, Sauron and the Black Rider."""

from functools import partial

from referee.core.model import MAX_COUNT
from referee.games.ring.model.ids import HobbitName, named
from referee.games.ring.model.position import DARKEST
from referee.games.ring.screens.board.table import master_board
from referee.games.ring.screens.match.navigation import Editor, hand_ring
from referee.games.ring.screens.widgets import pawn
from referee.text import say
from referee.ui.kit import Children, Node, button, grid, h, number_picker, panel, row, toggle
from rulebook.ring.components import TOKENS

SPACES = range(DARKEST + 1)
USUAL = {"shield": 17, "hand": 8, "nazgul": 4, "nazgul_deck": 8}  # the highest that always has a key
FEW_TOKENS, HEADROOM = 3, 2


def figures(editor: Editor) -> Children:
    yield master_board(editor.position)
    yield grid([_hobbit(editor, hobbit) for hobbit in editor.position.players], _sauron(editor), width=340)


def _numbers(what: str, *values: int) -> range:
    """The highest key opens the way to more. The saved value keeps its key, so that a slip is one tap to mend."""
    usual, value = USUAL.get(what, FEW_TOKENS), max(values)
    return range(min(MAX_COUNT, usual if value < usual else value + HEADROOM) + 1)


def _hobbit(editor: Editor, hobbit: HobbitName) -> Node:
    now = editor.position
    state = now.hobbits[hobbit]
    saved = editor.view.position.hobbits.get(hobbit, state)

    def change(field: str, value: int) -> None:
        editor.set(now.with_hobbit(hobbit, **{field: value}))

    bear = partial(hand_ring, editor, hobbit)
    holdings = [
        number_picker(
            f"{hobbit}:{item}s",
            named("ui.holding", item),
            _numbers(item, state.held(item), saved.held(item)),
            state.held(item),
            partial(change, f"{item}s"),
            symbol=f"ring/{item}",
        )
        for item in (*TOKENS, "shield")
    ]
    return panel(
        None,
        row(
            h("span.grows", pawn(hobbit)),
            button(
                f"{hobbit}:bearer", say("ring.ui.bearer"), bear, symbol="ring/the-ring", chosen=now.bearer == hobbit
            ),
        ),
        number_picker(
            f"{hobbit}:space",
            say("ring.ui.space"),
            SPACES,
            state.space,
            partial(change, "space"),
            symbol="ring/one-dot",
        ),
        holdings,
        toggle(f"{hobbit}:eliminated", say("ring.ui.eliminated"), state.eliminated, partial(change, "eliminated")),
        look="ring-tight",
    )


def _sauron(editor: Editor) -> Node:
    now = editor.position
    space = number_picker(
        "sauron:space",
        say("ring.ui.space"),
        SPACES,
        now.sauron,
        lambda it: editor.set(now.but(sauron=it)),
        symbol="ring/eye",
    )
    return panel(say("ring.sauron"), space, _dark_lord(editor) if now.has_box("sauron") else None, look="ring-tight")


def _dark_lord(editor: Editor) -> Children:
    now = editor.position
    lord = now.dark_lord

    def change(field: str, value: int) -> None:
        editor.set(now.but(dark_lord=lord.but(**{field: value})))

    signs = {"hand": "sauron-card", "nazgul": "nazgul-card", "nazgul_deck": "nazgul-card", "rider": "black-rider"}
    for field, sign in signs.items():
        label = named("ui.match", field)
        value = getattr(lord, field)
        numbers = SPACES if field == "rider" else _numbers(field, value, getattr(editor.view.position.dark_lord, field))
        yield number_picker(f"sauron:{field}", label, numbers, value, partial(change, field), symbol=f"ring/{sign}")
    yield toggle("sauron:returning", say("ring.ui.match.returning"), lord.returning, partial(change, "returning"))
