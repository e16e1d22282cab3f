"""Resource tokens, on the fourth and the last space of each side line."""

from referee.games.ring.model.ids import Line, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position
from referee.games.ring.model.questions import Menu, Option
from referee.games.ring.model.wording import describe
from referee.games.ring.rules.hooks import Rules, Step
from referee.games.ring.variants.sauron.activations import blank_card, with_lord
from referee.games.ring.variants.sauron.rider import at_his_start
from referee.text import say

FIRST_TOKEN = 4
BOARDS_SERVED = 3  # by the 12 tokens


def tokens(facts: Facts, now: Position) -> dict[Line, list[int]]:
    """The spaces of this board that begin with a token."""
    board = now.board(facts)
    if board is None or not now.has_box("sauron") or now.place == facts.route[-1]:
        return {}
    if board.box != "base" and not now.options.resources_on_new_boards:
        return {}
    if now.place not in now.dark_lord.token_boards and len(now.dark_lord.token_boards) >= BOARDS_SERVED:
        return {}
    last = {line: len(spaces) - 1 for line, spaces in board.lines.items() if line != board.main}
    return {line: sorted({min(FIRST_TOKEN, end), end}) for line, end in last.items()}


def resource_space(rules: Rules, now: Position, top: Frame) -> Position:
    if not any(line == top.name and top.count in spaces for line, spaces in tokens(rules.facts, now).items()):
        return now
    reward, now = now.top, now.pop()
    token = top.next("resource", rule="ring.sauron.resource-tokens")
    return now.push(token) if now.options.resource_replaces_space else now.push(reward, token)


def which_token(rules: Rules, now: Position, top: Frame) -> Menu:
    options = {
        name: Option(named("resource", name), top.of(it.effects), it.glyph)
        for name, it in rules.facts.resources.items()
    }
    options["no-token"] = Option(named("option", "no-token"))
    return Menu(say("ring.ask.resource", hobbit=hobbit_name(now.whom(top))), options)


def which_card(rules: Rules, now: Position, top: Frame) -> Menu:
    options = {
        name: Option(
            named("card", name), [top.next("take", name=name)], "resource-card", describe(rules.facts, card.effects)
        )
        for name, card in rules.facts.cards.items()
        if card.kind == "resource" and name in rules.facts.remembered and name not in now.cards
    }
    if blank := blank_card(rules.facts, now, "resource"):
        options["another"] = Option(named("option", "another"), [top.next("take", name=blank)], "resource-card")
    return Menu(say("ring.ask.resource-card", hobbit=hobbit_name(now.whom(top))), options)


def fresh_board(facts: Facts, now: Position) -> Position:
    served = now.dark_lord.token_boards
    if tokens(facts, now) and now.place not in served:
        now = with_lord(now, token_boards=(*served, now.place))
    return at_his_start(now)


STEPS = (
    Step("resource-space", resource_space),
    Step("resource", menu=which_token, personal=True),
    Step("resource-card", menu=which_card, personal=True),
)
