"""An answer on screen: yes or no, each reason with its rule, and what it took for granted."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import pairwise

from referee.core.findings import Finding
from referee.games.thrones.model.ids import House, TokenOrUnknown, area_name, house_name, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.answers import Answer, Premise, is_assumed
from referee.games.thrones.queries.board import controller
from referee.games.thrones.queries.corrections import with_order
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.match.houses import supply_picker
from referee.games.thrones.screens.scene import Light
from referee.games.thrones.screens.widgets import crest, token_button
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, findings, glyph, h, heading, icon, number_picker, rule_link

VERDICTS = {True: ("yes", "check"), False: ("no", "refusal"), None: ("unsure", "question")}
STARS = "thrones.orders.stars"


def verdict(answer: Answer, *actions: Child, instead: Text | None = None) -> Children:
    word, symbol = VERDICTS[None if instead else answer.verdict]
    said = h(f"b.t-verdict.t-{word}", icon(symbol), instead or say(f"thrones.sketch.{word}"), role="status")
    yield h("div.t-ruling", said, actions)
    yield findings(answer.against)
    yield grounds(answer.grounds)
    yield findings(answer.caveats if answer.verdict is not False or not answer.route else ())


def grounds(found: Iterable[Finding]) -> Node | None:
    items = [h("li.finding.t-ground", icon("check"), h("span", one.text), rule_link(one.rule)) for one in found]
    return h("ul.findings", items) if items else None


def places(editor: Editor, position: Position, lights: Mapping[str, Light], on: Callable[[str], object]) -> Node:
    """The areas that were asked about, the open ones first. Its buttons are named `place:<area>`."""

    def place(area: str) -> Node:
        holder, light = controller(editor.facts, position, area), lights[area]
        word, symbol = VERDICTS[{"wrong": False, "maybe": None}.get(light, True)]
        mark = h("span.t-inline", icon(symbol), role="img", aria_label=say(f"thrones.sketch.{word}"))
        label = h("span.label", area_name(area))
        shield = crest(holder, named=True) if holder else None
        return h(f"button.button.t-place.t-{light}", shield, label, mark, tap=f"place:{area}", on=partial(on, area))

    def order(area: str) -> tuple[bool, bool, str]:
        return lights[area] == "wrong", lights[area] == "maybe", editor.device.words(area_name(area))

    return h("div.t-places", [place(area) for area in sorted(lights, key=order)])


def legs(answers: Iterable[Answer]) -> list[tuple[str, str]]:
    return list(dict.fromkeys(leg for answer in answers for leg in pairwise(answer.route)))


def taken_for_granted(editor: Editor, premises: Iterable[Premise], against: Iterable[Finding] = ()) -> Node | None:
    """Each with the keys that change it."""
    unique = list({(premise.kind, premise.house, premise.area): premise for premise in premises}.values())
    lines = [_supply(editor, one) if one.kind == "supply" else _order(editor, one) for one in unique]
    if any(finding.rule == STARS for finding in against):
        lines += [_place_at_court(editor, house) for house in dict.fromkeys(premise.house for premise in unique)]
    return h("div.column.t-premises", heading(say("thrones.sketch.premises")), lines) if lines else None


def _supply(editor: Editor, premise: Premise) -> Node:
    return supply_picker(editor, premise.house, premise.text)


def _order(editor: Editor, premise: Premise) -> Node:
    facts, position, area = editor.facts, editor.position, premise.area
    lying = position.orders.get(area)

    def lay(token: TokenOrUnknown | None) -> None:
        editor.set(with_order(position, area, token))

    def other(token: TokenOrUnknown | None, face: Node) -> Node:
        name, pressed = token or "none", str(token == lying).lower()
        label, tap = name_of("order", name), f"order:{area}:{name}"
        return h("button.button", face, tap=tap, on=partial(lay, token), aria_label=label, aria_pressed=pressed)

    tokens = [
        token_button(f"order:{area}:{token}", facts, token, partial(lay, token), chosen=token == lying)
        for token in facts.orders
    ]
    unknown = other("unknown", h("span.t-inline", glyph("thrones/order-back", size="small.t-bare"), "?"))
    assumed = h("small", " ", say("thrones.tools.supply.assumed")) if is_assumed(premise) else None
    keys = h("div.t-order-keys", unknown, tokens, other(None, icon("close")))
    return h("div.chips", h("span", premise.text, assumed), keys, role="group", aria_label=premise.text)


def _place_at_court(editor: Editor, house: House) -> Node:
    position, unstated = editor.position, editor.sketch.open_tracks
    others = [other for other in position.tracks["kings-court"] if other != house]

    def seat(place: int) -> None:
        track = (*others[: place - 1], house, *others[place - 1 :])
        editor.set(position.but(tracks=position.tracks | {"kings-court": track}))

    return number_picker(
        f"court:{house}",
        say("thrones.sketch.court", house=house_name(house)),
        range(1, len(others) + 2),
        position.tracks["kings-court"].index(house) + 1,
        seat,
        symbol="thrones/raven",
        hint=say("thrones.tools.supply.assumed") if "kings-court" in unstated else None,
    )
