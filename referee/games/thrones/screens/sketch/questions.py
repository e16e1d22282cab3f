"""Asking: tap an area, choose the question, and tap a second area for a yes or a no."""

from collections.abc import Callable, Mapping
from functools import partial, reduce
from typing import Literal

from referee.core.model import Model
from referee.core.patch import Patch, combine
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, area_name
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Recruit
from referee.games.thrones.queries import asking
from referee.games.thrones.queries.answers import Answer
from referee.games.thrones.queries.attacks import after_marching
from referee.games.thrones.queries.board import board_of, controller
from referee.games.thrones.queries.marches import is_hostile
from referee.games.thrones.queries.sketches import after_a_march
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.match.tools import clear_button, undo_button
from referee.games.thrones.screens.scene import Light, Scene
from referee.games.thrones.screens.sketch.answers import legs, places, taken_for_granted, verdict
from referee.games.thrones.screens.sketch.attack import AttackDraft
from referee.games.thrones.screens.widgets import house_tabs, unit_name, unit_symbol
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, badge, button, h, icon_button, note, row

Question = Literal["march", "raid", "support", "attackers", "supporters", "muster", "supply"]
SYMBOLS: dict[Question, str] = {
    "march": "thrones/march",
    "raid": "thrones/raid",
    "support": "thrones/support",
    "attackers": "thrones/sword",
    "supporters": "thrones/defence",
    "muster": "thrones/stronghold",
    "supply": "thrones/barrel",
}
OF_AN_ARMY = ("march", "raid", "support")
# For the questions with a second area: all the answers, and one of them by the army's area and its target.
SURVEYS: Mapping[Question, Callable[[Facts, Position, str], dict[str, Answer]]] = {
    "march": asking.marches_from,
    "raid": asking.raids_from,
    "support": asking.supports_from,
    "attackers": asking.attackers_of,
    "supporters": asking.supporters_of,
}
RULINGS: Mapping[Question, Callable[[Facts, Position, str, str], Answer]] = {
    "march": asking.can_march,
    "raid": asking.can_raid,
    "support": asking.can_support,
    "attackers": asking.can_march,
    "supporters": asking.can_support,
}
Amend = Callable[[Patch], object] | None


class Asked(Model):
    question: Question | None = None  # None: the one that the area suggests
    area: AreaId | None = None
    other: AreaId | None = None
    house: House | None = None  # whose supply, if not that of the area's house


def questions(editor: Editor, amend: Amend) -> Scene:
    facts, position, slot = editor.facts, editor.position, editor.draft(Asked())
    areas = board_of(facts, position).areas
    area, other = (one if one in areas else None for one in (slot.value.area, slot.value.other))
    question = _question(facts, position, slot.value.question, area)

    def tapped(there: str) -> None:
        if area and there != area and question in SURVEYS:
            slot.update(other=None if there == other else there)
        else:
            slot.update(area=None if there == area else there, other=None, house=None)

    lights: dict[str, Light] = {}
    arrows: list[tuple[str, str]] = []
    ask: Child
    if question == "supply":
        ask = _supply(editor, area)
    elif area is None:
        hint = say("thrones.sketch.tap" if position.areas else "thrones.sketch.tap.blank")
        ask = h("p.t-across", hint), clear_button(editor)
    elif question == "muster":
        ask = _muster(editor, area)
    elif other:
        origin, target = (area, other) if question in OF_AN_ARMY else (other, area)
        answer = RULINGS[question](facts, position, origin, target)
        lights, arrows = {other: _light(position, question, answer, origin, target)}, legs([answer])
        ask = _ruling(editor, answer, other, _next_step(editor, question, answer, origin, target, amend))
    else:
        answers = SURVEYS[question](facts, position, area)
        lit = {
            there: _light(position, question, answer, *((area, there) if question in OF_AN_ARMY else (there, area)))
            for there, answer in answers.items()
        }
        lit |= {
            there: "maybe" for there, one in answers.items() if _raid_lacks_an_order(position, question, there, one)
        }
        lights = {there: light for there, light in lit.items() if light != "wrong"}
        arrows = legs(one for one in answers.values() if one.verdict and (one.route[2:] or question not in OF_AN_ARMY))
        ask = _survey(editor, question, area, answers, places(editor, position, lit, tapped))
    lights |= {area: "chosen"} if area else {}
    dock = _choices(editor, question if area or slot.value.question else None, area)
    return Scene(ask, dock, lights=lights, on_area=tapped, focus=area, arrows=arrows)


def _question(facts: Facts, position: Position, wished: Question | None, area: str | None) -> Question:
    if area and not position.occupier(area):
        return wished if wished and wished not in OF_AN_ARMY else "attackers"
    kind = kind_at(facts, position, area) if area else None
    return wished or (kind if kind in ("raid", "support") else "march")


def _choices(editor: Editor, chosen: Question | None, area: str | None) -> Node:
    slot, armyless = editor.draft(Asked()), area and not editor.position.occupier(area)
    tiles = [
        button(
            f"ask:{question}",
            say(f"thrones.sketch.choice.{question}"),
            None if armyless and question in OF_AN_ARMY else partial(slot.update, question=question, other=None),
            symbol=symbol,
            look="tile",
            chosen=question == chosen,
        )
        for question, symbol in SYMBOLS.items()
    ]
    return h("div.t-tools.t-questions", tiles, undo_button(editor))


def _light(position: Position, question: Question, answer: Answer, origin: str, target: str) -> Light:
    if not answer.verdict:
        return "maybe" if answer.verdict is None else "wrong"
    marches = RULINGS[question] is asking.can_march
    fights = question == "raid" or (marches and is_hostile(position, position.areas[origin].house, target))
    return "hostile" if fights else "open"


def _raid_lacks_an_order(position: Position, question: Question, target: str, answer: Answer) -> bool:
    """Only the few pieces that matter may be on the board, so an empty area in reach is worth showing."""
    return question == "raid" and bool(answer.route) and len(answer.against) == 1 and not position.occupier(target)


def _title(question: Text, close: Callable[[], object]) -> Node:
    return h("div.t-asked", h("h2", question), icon_button("ask:back", "close", say("ui.close"), close))


def _survey(editor: Editor, question: Question, area: str, answers: dict[str, Answer], listed: Node) -> Children:
    forget = partial(editor.draft(Asked()).update, area=None)
    hint = note(say("thrones.sketch.why" if answers else "thrones.sketch.none"))
    yield h("div.column", _title(say(f"thrones.sketch.ask.{question}", area=area_name(area)), forget), listed, hint)
    premises = [premise for answer in answers.values() for premise in answer.premises]
    if question in OF_AN_ARMY:
        own = [premise for premise in premises if premise.area in ("", area)]
        yield taken_for_granted(editor, own, (one for answer in answers.values() for one in answer.against))
    elif any(premise.supposed for premise in premises):
        yield note(say("thrones.sketch.supposed"))


def _ruling(editor: Editor, answer: Answer, other: str, next_step: Child) -> Children:
    slot = editor.draft(Asked())
    instead = partial(slot.update, area=other, other=None)
    about = button("ask:instead", say("thrones.sketch.instead", area=area_name(other)), instead, look="t-slim")
    yield h("div.column", _title(answer.question, partial(slot.update, other=None)), verdict(answer, next_step), about)
    yield taken_for_granted(editor, answer.premises, answer.against)


def _next_step(editor: Editor, question: Question, answer: Answer, origin: str, target: str, amend: Amend) -> Child:
    facts, position = editor.facts, editor.position
    if answer.verdict is None and amend and all(finding.fix for finding in answer.against):
        fix = partial(amend, reduce(combine, (finding.fix for finding in answer.against)))
        return button("differs", say("ui.held.differs"), fix, hint=say("ui.held.differs.hint"))
    if not answer.units or RULINGS[question] is not asking.can_march:
        return None
    if is_hostile(position, position.areas[origin].house, target):
        attack = partial(editor.draft(AttackDraft()).set, AttackDraft(origin=origin, target=target))
        return button("attack", say("thrones.sketch.attack"), attack, symbol="thrones/sword", look="primary")

    def march() -> None:
        editor.set(after_a_march(position, after_marching(facts, position, origin, target, answer.units)))
        editor.draft(Asked()).update(area=None, other=None)

    return button("march", say("thrones.sketch.march"), march)


def _muster(editor: Editor, area: str) -> Children:
    answer = asking.can_muster(editor.facts, editor.position, area)
    title = _title(answer.question, partial(editor.draft(Asked()).update, area=None))
    said, *reasons = verdict(answer)
    yield h("div.column", title, row(map(_recruit, answer.recruits)) if answer.recruits else said, reasons)
    yield taken_for_granted(editor, answer.premises)


def _recruit(recruit: Recruit) -> Node:
    detail = area_name(recruit.to) if recruit.to else say("thrones.ui.muster.upgrade") if recruit.upgrade else None
    words = h("span", unit_name(recruit.unit), h("small", detail) if detail else None)
    return badge(words, symbol=unit_symbol(recruit.unit), look="good.t-recruited")


def _supply(editor: Editor, area: str | None) -> Children:
    position, slot = editor.position, editor.draft(Asked())
    holder = controller(editor.facts, position, area) if area else None
    house = next(one for one in (slot.value.house, holder, *position.setup.players) if one in position.houses)
    answer, least = asking.fits_supply(position, house), asking.least_supply(position, house)
    depends = say("thrones.sketch.from-supply", level=least) if least and house in editor.sketch.open_supply else None
    choose = house_tabs("house", position.setup.players, [house], lambda other: slot.update(house=other, area=None))
    yield h("div.column", choose, h("h2", answer.question), verdict(answer, instead=depends))
    yield taken_for_granted(editor, answer.premises)
