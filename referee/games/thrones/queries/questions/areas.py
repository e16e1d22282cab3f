"""Who holds an area, and what stands and lies in it."""

from referee.core.guide import Question, Reply, plainly
from referee.games.thrones.model.ids import area_name, house_name, order_name
from referee.games.thrones.model.position import ACTION_STEPS
from referee.games.thrones.model.units import KINDS, size
from referee.games.thrones.queries.questions.common import (
    ANY_UNITS,
    HOW_MANY,
    YES_OR_NO,
    Questions,
    ThronesAsked,
    number,
)
from referee.games.thrones.queries.things.areas import holder_of, standing_in
from referee.text import Text, say

CONTROL = "thrones.control.area"


def _standing(asked: ThronesAsked) -> list[Text]:
    return list(standing_in(asked.facts, asked.position, asked.the("area")))


def _holder(asked: ThronesAsked) -> Reply:
    area, house = asked.the("area"), asked.the("house")
    holder = holder_of(asked.facts, asked.position, area)
    if house:
        # "Is Stark in Karhold?" has no plain answer where only its power token lies.
        within = any("in" in it.before[-1] for it in asked.mentions if it.thing.kind == "area" and it.before)
        vague = within and asked.says("be") and holder == house and not asked.position.occupier(area)
        question = say("thrones.question.holds", house=house_name(house), area=area_name(area))
        return Reply(question, _standing(asked), [CONTROL], None if vague else holder == house)
    if asked.says("units"):
        question = say("thrones.question.standing", area=area_name(area))
        return Reply(question, _standing(asked), [CONTROL], value=asked.position.occupier(area))
    return Reply(say("thrones.question.holder", area=area_name(area)), _standing(asked), [CONTROL], value=holder)


def _empty(asked: ThronesAsked) -> Reply:
    """With a power token, a neutral force or a home's crest but no units, it is empty in one sense only."""
    area, position = asked.the("area"), asked.position
    claimed = holder_of(asked.facts, position, area) or area in position.neutral
    verdict = False if position.occupier(area) else None if claimed else True
    if asked.says("held"):
        question = say("thrones.question.occupied", area=area_name(area))
        return Reply(question, _standing(asked), [CONTROL], None if verdict is None else not verdict)
    return Reply(say("thrones.question.empty", area=area_name(area)), _standing(asked), [CONTROL], verdict)


def _power_token(asked: ThronesAsked) -> Reply | None:
    area = asked.the("area")
    held = asked.position.areas.get(area)
    if held and asked.the("house") not in (None, held.house):
        return None
    question = say("thrones.question.power-token", area=area_name(area))
    return Reply(question, _standing(asked), ["thrones.control.power-token"], bool(held and held.token))


def _units(asked: ThronesAsked) -> Reply | None:
    area, house, kind = asked.the("area"), asked.the("house"), asked.cue_among(KINDS)
    position, held = asked.position, asked.position.areas.get(area)
    if asked.says(*KINDS) and not kind:
        return None
    counted = say(f"thrones.unit.{kind}", count=2) if kind else say("thrones.answer.units")
    question, units = say("thrones.question.units", units=counted, area=area_name(area)), held.everyone if held else {}
    if house:
        question = say("thrones.question.units-of", units=counted, house=house_name(house), area=area_name(area))
        units = units if held and held.house == house else {}
    fighting = position.battle and area in (position.battle.area, position.battle.origin)
    if fighting or area in position.neutral or not (asked.says("many") or asked.is_yes_or_no):
        return Reply(say("thrones.question.standing", area=area_name(area)), _standing(asked), [CONTROL])
    count = units.get(kind, 0) if kind else size(units)
    lines = _standing(asked) if asked.is_yes_or_no else [plainly(count), *_standing(asked)]
    return number(asked, question, count, lines, "thrones.supply.army")


def _order(asked: ThronesAsked) -> Reply:
    area, position = asked.the("area"), asked.position
    question, order = say("thrones.question.order", area=area_name(area)), position.orders.get(area, "none")
    if order == "unknown" or (order == "none" and (position.phase not in ACTION_STEPS or asked.setting.sketch)):
        return Reply(question, [say("thrones.answer.order-unknown")], ["thrones.orders.placement"])
    return Reply(question, [plainly(order_name(order))], ["thrones.orders.placement"], value=order)


def _fortified(asked: ThronesAsked) -> Reply:
    area = asked.the("area")
    built = area in asked.position.areas and asked.position.areas[area].fortification
    question = say("thrones.question.fortified", area=area_name(area))
    return Reply(question, _standing(asked), ["thrones.fortification.defence"], built)


QUESTIONS: Questions = (
    Question(_holder, "@area who hold|have|be", "left area held units", "position"),
    Question(_holder, "@area house what hold|held|have|be", "left area", "position"),
    Question(_holder, "@house @area hold", YES_OR_NO + "area", "position"),
    Question(_holder, "@house @area held be", YES_OR_NO + "area", "position"),
    Question(_holder, "@house @area have|be -exist -with", "left area", "position"),
    Question(_holder, "@area hold", "", "position"),
    Question(_empty, "@area empty", YES_OR_NO, "position"),
    Question(_empty, "@area held be", "left", "position"),
    Question(_power_token, "@area @house? power token exist|have in", "left", "position"),
    Question(_fortified, "@area fortification", YES_OR_NO, "position"),
    Question(_order, "@area order", "what token", "position"),
    Question(_units, "@area @house? units strength", "", "position"),
    Question(_units, "@area @house? " + ANY_UNITS.replace(" ", "|"), HOW_MANY, "position"),
)
