"""Marching, raiding, supporting, retreating and mustering. `queries.asking` has the tracker's judge answer them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from referee.core.guide import Question, Reply, plainly
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, area_names, house_name
from referee.games.thrones.model.position import Position, manned_by
from referee.games.thrones.model.units import KINDS, LAND_KINDS
from referee.games.thrones.queries import asking
from referee.games.thrones.queries.answers import Answer, assumptions
from referee.games.thrones.queries.defeat import open_retreats
from referee.games.thrones.queries.questions.common import ANY_UNITS, YES_OR_NO, Questions, ThronesAsked
from referee.games.thrones.queries.questions.directions import (
    are_ships_to_act,
    areas_of,
    end_of,
    ends,
    is_about_the_possible,
    is_passive,
    marked,
    move_of,
)
from referee.games.thrones.queries.questions.routes import RULES, by_the_map
from referee.games.thrones.queries.things.areas import holder_of
from referee.games.thrones.queries.things.common import thing
from referee.games.thrones.rules.board import across_the_sea, board_of, within_reach
from referee.games.thrones.rules.movement import is_hostile
from referee.games.thrones.rules.turns import whose_turn
from referee.text import Text, say

Ask = Callable[[Facts, Position, str, str], Answer]
ASKS: dict[str, Ask] = {"march": asking.can_march, "raid": asking.can_raid, "support": asking.can_support}


def reasons_of(asked: ThronesAsked, answer: Answer) -> list[Text]:
    assumed = assumptions(answer, asked.setting.sketch)
    lines = [finding.text for finding in answer.reasons]
    return [*lines, *(say("thrones.answer.assumed", premise=premise) for premise in assumed if answer.verdict)]


def _any_order(position: Position, origin: str) -> Position:
    house = position.occupier(origin)
    if house is None:
        return position
    return position.but(orders=position.orders | {origin: "unknown"}).with_house(house, placed=(), assumed={})


def _ask(asked: ThronesAsked, move: str, origin: str, target: str) -> tuple[Answer, bool | None]:
    """Where only the army's present order stands in the way, "can it?" may mean now or at all: that gets no verdict."""
    facts, position = asked.facts, asked.position
    if move == "march" and not asked.says("march", "attack", "why"):
        answer = asking.can_reach(facts, position, origin, target)
        return answer, answer.verdict if position.occupier(origin) else None
    answer = ASKS[move](facts, position, origin, target)
    if answer.verdict is False and not asked.says("why"):
        freed = ASKS[move](facts, _any_order(position, origin), origin, target)
        if freed.verdict is not False or position.occupier(origin) is None:
            return answer, None
    return answer, answer.verdict


def _as_meant(asked: ThronesAsked, move: str, answer: Answer, origin: str, target: str) -> bool:
    """Whether a yes also holds of all else that the query says: "attack", "by ship", "the knight"."""
    facts, position, held = asked.facts, asked.position, asked.position.areas[origin]
    ashore = origin in board_of(facts, position).lands
    if move == "march" and asked.says("attack") and holder_of(facts, position, target) == held.house:
        return False
    if move == "march" and asked.says("all") and answer.units != held.everyone:
        return False
    if ashore and are_ships_to_act(asked):
        return False
    if ashore and asked.says("ship", "sea"):
        return move == "march" and target in across_the_sea(facts, position, held.house, origin)
    if asked.says("overland"):
        return ashore and len(answer.route) == 2
    return all(kind in (answer.units or held.units) for kind in LAND_KINDS if asked.says(kind))


def _is_about_a_crossing(asked: ThronesAsked, origin: str, target: str) -> bool:
    """The sea of "can Ironman's Bay carry troops to Riverrun?" is the way, and not one end of a march."""
    lands = board_of(asked.facts, asked.position).lands
    if (origin in lands) == (target in lands) or move_of(asked) != "march":
        return False
    by_way_of = any(it.thing.id not in lands and "with" in it.before[-1] for it in areas_of(asked) if it.before)
    return by_way_of or asked.says("carry") or (origin not in lands and asked.says("units", *LAND_KINDS))


def _between(asked: ThronesAsked) -> Reply | None:
    move, found, house = move_of(asked), ends(asked), asked.the("house")
    if move is None or found is None:
        return None
    origin, target = found
    acts = asked.mentions[0].thing.kind == "house" and not is_passive(asked)
    if house and house != asked.position.occupier(origin) and (acts or house != asked.position.occupier(target)):
        return None
    if _is_about_a_crossing(asked, origin, target):
        return None
    answer, verdict = _ask(asked, move, origin, target)
    lines = reasons_of(asked, answer)
    if verdict and not _as_meant(asked, move, answer, origin, target):
        verdict = None
    if verdict is None and answer.verdict is False and asked.position.occupier(origin):
        lines.append(say("thrones.answer.other-order"))
    rules = answer.rules
    if asked.position.occupier(origin) is None and (printed := by_the_map(asked)):
        lines, rules = [*lines, *printed.lines], list(printed.rules)
    return Reply(answer.question, lines, rules, verdict, things=[thing("area", origin), thing("area", target)])


def _bare(asked: ThronesAsked) -> Reply | None:
    """With no verb, as in "kann Pyke nach Seagard", a preposition must show that it is a move."""
    if not any(marked(asked, area) for area in areas_of(asked)):
        return None
    return _between(asked) if areas_of(asked)[1:] else _one_end(asked)


def _bare_by_the_map(asked: ThronesAsked) -> Reply | None:
    return by_the_map(asked) if areas_of(asked)[1:] and any(marked(asked, it) for it in areas_of(asked)) else None


def _one_end(asked: ThronesAsked) -> Reply | None:
    move, end, house = move_of(asked), end_of(asked), asked.the("house")
    if move is None or end is None:
        return None
    wants_list = asked.says("what", "who", "where")
    if end == "from":
        return (
            _targets(asked, move)
            if wants_list and house in (None, asked.position.occupier(asked.the("area")))
            else None
        )
    if house:
        mention = next(it for it in asked.mentions if it.thing.kind == "house")
        acts = marked(asked, mention) == "from" if is_passive(asked) else mention is asked.mentions[0]
        return _by_house(asked, move, house) if acts and not wants_list else None
    if asked.says("me", "we") and not wants_list and not is_passive(asked) and (mover := _whose_turn(asked, move)):
        return _by_house(asked, move, mover)
    return _origins(asked, move)


def _whose_turn(asked: ThronesAsked, move: str) -> House | None:
    """On the tablet, "I" is the house that is to march, if only one can be."""
    marching = move == "march" and asked.position.task.step == "marches" and asked.setting.sketch is None
    houses = list(whose_turn(asked.facts, asked.position, "march")) if marching else []
    return houses[0] if len(houses) == 1 else None


def _in_range(asked: ThronesAsked, move: str, origin: str) -> list[str]:
    facts, position = asked.facts, asked.position
    if move == "march":
        return within_reach(facts, position, position.areas[origin].house, origin)
    return list(board_of(facts, position).neighbours[origin])


def _by_house(asked: ThronesAsked, move: str, house: House) -> Reply | None:
    target = asked.the("area")
    origins = [origin for origin in manned_by(asked.position, house) if target in _in_range(asked, move, origin)]
    found = {origin: _ask(asked, move, origin, target) for origin in origins}
    able = [
        origin
        for origin, (answer, verdict) in found.items()
        if verdict and _as_meant(asked, move, answer, origin, target)
    ]
    verdict = True if able else False if all(verdict is False for _, verdict in found.values()) else None
    if not able and asked.position.occupier(target) == house and move == "march":
        verdict = None  # it is there already
    names = {"house": house_name(house), "area": area_name(target)}
    lines = [] if found else [say(f"thrones.answer.none-near.{'march' if move == 'march' else 'other'}", **names)]
    if able[1:]:  # each army's grounds would fill a phone's screen, so it gives only their provisos
        lines = [say("thrones.answer.from-these", areas=area_names(able))]
        for origin in (origin for origin in able if found[origin][0].caveats):
            lines += [say("thrones.answer.from", area=area_name(origin)), *(it.text for it in found[origin][0].caveats)]
        lines += _orders_assumed(found[origin][0] for origin in able)
    else:
        for origin in able or origins:
            lines += [say("thrones.answer.from", area=area_name(origin)), *reasons_of(asked, found[origin][0])]
    rules = [rule for origin in able or origins for rule in found[origin][0].rules] or [RULES[move]]
    subject = [] if asked.the("house") else [thing("area", target), thing("house", house)]
    return Reply(say(f"thrones.question.house.{move}", **names), lines, rules, verdict, things=subject)


def _orders_assumed(answers: Iterable[Answer]) -> list[Text]:
    supposed = any(premise.supposed for answer in answers for premise in answer.premises)
    return [say("thrones.answer.orders-assumed")] if supposed else []


def _targets(asked: ThronesAsked, move: str) -> Reply | None:
    position, origin = asked.position, asked.the("area")
    if (house := position.occupier(origin)) is None:
        return None
    found = {target: _ask(asked, move, origin, target) for target in _in_range(asked, move, origin)}
    if move == "march" and asked.says("attack"):
        found = {target: it for target, it in found.items() if is_hostile(position, house, target)}
    meant = {
        target: (answer, verdict and _as_meant(asked, move, answer, origin, target))
        for target, (answer, verdict) in found.items()
    }
    kind = "attack" if move == "march" and asked.says("attack") else move
    return _listed(asked, say(f"thrones.question.targets.{kind}", area=area_name(origin)), move, meant)


def _origins(asked: ThronesAsked, move: str) -> Reply:
    facts, position, target = asked.facts, asked.position, asked.the("area")
    hostile = move == "raid" or (move == "march" and asked.says("attack"))
    spared = holder_of(facts, position, target) if hostile else None
    origins = [
        origin
        for origin, held in position.areas.items()
        if held.manned and held.house != spared and target in _in_range(asked, move, origin)
    ]
    found = {origin: _ask(asked, move, origin, target) for origin in origins}
    meant = {
        origin: (answer, verdict and _as_meant(asked, move, answer, origin, target))
        for origin, (answer, verdict) in found.items()
    }
    kind = "attack" if move == "march" and hostile else move
    reply = _listed(asked, say(f"thrones.question.origins.{kind}", area=area_name(target)), move, meant)
    able: dict[House, list[str]] = {}
    for origin in (origin for origin, (_, verdict) in meant.items() if verdict):
        able.setdefault(position.areas[origin].house, []).append(origin)
    by_house = [say("thrones.answer.house-from", house=house_name(it), areas=area_names(able[it])) for it in able]
    houses, lines = list(able), [*by_house, *reply.lines[bool(able) :]]
    if not asked.says("what", "who", "where"):  # it is not clear whose move is meant
        refusals = [finding.text for answer, _ in found.values() for finding in answer.against]
        return replace(
            reply,
            lines=[*lines, *refusals, *([say("thrones.answer.say-who")] if asked.says("me", "we") else [])],
            value=None,
        )
    return replace(
        reply, lines=lines, value=houses if reply.value is not None and asked.says("who", "house") else reply.value
    )


def _listed(asked: ThronesAsked, question: Text, move: str, found: Mapping[str, tuple[Answer, bool | None]]) -> Reply:
    sure = [area for area, (_, verdict) in found.items() if verdict]
    unsure = [area for area, (_, verdict) in found.items() if verdict is None]
    lines = [plainly(*area_names(sure))]
    lines += [say("thrones.answer.perhaps", areas=area_names(unsure))] if unsure else []
    lines += _orders_assumed(found[area][0] for area in sure)
    rules = [RULES[move], *(rule for area in sure for rule in found[area][0].rules)]
    return Reply(question, lines, rules, value=None if unsure else sure)


def _retreats(asked: ThronesAsked) -> Reply | None:
    """Only while the tracker asks for one: before that, it depends on where the attack comes from."""
    position, area = asked.position, asked.the("area")
    if position.task.step != "battle-retreat" or position.battle is None or area not in (None, position.battle.area):
        return None
    if asked.the("house") not in (None, position.occupier(position.battle.area)):
        return None
    areas = list(open_retreats(asked.facts, position))
    question = say("thrones.question.retreats", area=area_name(position.battle.area))
    return Reply(question, [plainly(*area_names(areas))], ["thrones.retreat.defender"], value=areas)


def _muster(asked: ThronesAsked) -> Reply | None:
    area, kind = asked.the("area"), asked.cue_among(KINDS)
    if asked.the("house") not in (None, holder_of(asked.facts, asked.position, area)) or (
        asked.says(*KINDS) and not kind
    ):
        return None
    if area not in board_of(asked.facts, asked.position).lands:
        return None  # a ship gets there from a castle that is not named
    answer = asking.can_muster(asked.facts, asked.position, area)
    kinds = list(dict.fromkeys(recruit.unit for recruit in answer.recruits))
    lines = [plainly(*(say(f"thrones.unit.{kind}", count=1) for kind in kinds))] if kinds else []
    lines += reasons_of(asked, answer)
    if asked.says("what"):
        return Reply(answer.question, lines, answer.rules, value=None if answer.verdict is None else kinds)
    wanted = say(f"thrones.unit.{kind}", count=2) if kind else say("thrones.answer.units")
    question = say("thrones.question.muster", units=wanted, area=area_name(area))
    return Reply(question, lines, answer.rules, answer.verdict and (kind is None or kind in kinds))


def _if_possible(answer: Callable[[ThronesAsked], Reply | None], asked: ThronesAsked) -> Reply | None:
    reply = answer(asked)
    return reply if reply is None or is_about_the_possible(asked) else replace(reply, verdict=None, value=None)


def _could(answer: Callable[[ThronesAsked], Reply | None]) -> Callable[[ThronesAsked], Reply | None]:
    return partial(_if_possible, answer)


MOVING = f"{YES_OR_NO} carry outside can passive get area sea overland battle order house {ANY_UNITS} "
VERB = "reach|march|attack|raid|support"
QUESTIONS: Questions = (
    Question(_could(_between), f"@area @area @house? {VERB}", MOVING + "how", "position", by_the_map),
    Question(_could(_one_end), f"@area @house? {VERB}", MOVING + "how what who subject where whence", "position"),
    Question(
        _bare,
        "@area @area? @house? to|from can|why|ship|sea|overland",
        f"{YES_OR_NO} carry outside {ANY_UNITS}",
        "position",
        _bare_by_the_map,
    ),
    Question(_retreats, "@area? @house? retreat where|what", "can area units", "game"),
    Question(_could(_muster), "@area @house? muster", f"{YES_OR_NO} what can passive {ANY_UNITS}", "position"),
)
