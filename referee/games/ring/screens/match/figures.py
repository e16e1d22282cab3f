"""The hobbits, Sauron and the Black Rider."""

from functools import partial

from referee.games.ring.model.ids import HobbitName, named
from referee.games.ring.model.position import DARKEST
from referee.games.ring.screens.board.table import master_board
from referee.games.ring.screens.match.navigation import Editor, hand_ring
from referee.games.ring.screens.widgets import pawn
from referee.text import say
from referee.ui.kit import Children, Node, button, grid, h, panel, row, stepper, toggle
from rulebook.ring.components import TOKENS

MOST_CARDS = 30


def figures(editor: Editor) -> Children:
    yield master_board(editor.position)
    yield grid([_hobbit(editor, hobbit) for hobbit in editor.position.players], _sauron(editor), width=290)


def _hobbit(editor: Editor, hobbit: HobbitName) -> Node:
    now = editor.position
    state = now.hobbits[hobbit]

    def change(field: str, value: int) -> None:
        editor.set(now.with_hobbit(hobbit, **{field: value}))

    bear = partial(hand_ring, editor, hobbit)
    holdings = [
        stepper(
            f"{hobbit}:{item}s",
            named("ui.holding", item),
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
        stepper(
            f"{hobbit}:space",
            say("ring.ui.space"),
            state.space,
            partial(change, "space"),
            high=DARKEST,
            symbol="ring/one-dot",
        ),
        holdings,
        toggle(f"{hobbit}:eliminated", say("ring.ui.eliminated"), state.eliminated, partial(change, "eliminated")),
        look="ring-tight",
    )


def _sauron(editor: Editor) -> Node:
    now = editor.position
    space = stepper(
        "sauron:space",
        say("ring.ui.space"),
        now.sauron,
        lambda it: editor.set(now.but(sauron=it)),
        high=DARKEST,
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
        value, high = getattr(lord, field), DARKEST if field == "rider" else MOST_CARDS
        yield stepper(f"sauron:{field}", label, value, partial(change, field), high=high, symbol=f"ring/{sign}")
    yield toggle("sauron:returning", say("ring.ui.match.returning"), lord.returning, partial(change, "returning"))
