"""How a house stands: its power, supply, castles, areas and units."""

from referee.core.guide import Question, Reply, counted, plainly
from referee.games.thrones.model.ids import area_names, house_name, house_names
from referee.games.thrones.model.units import KINDS, in_words, size
from referee.games.thrones.queries.asking import fits_supply
from referee.games.thrones.queries.houses import castle_race, overview
from referee.games.thrones.queries.questions.common import (
    ANY_UNITS,
    HOW_MANY,
    YES_OR_NO,
    Questions,
    ThronesAsked,
    number,
)
from referee.games.thrones.queries.questions.moves import reasons_of
from referee.games.thrones.rules.board import board_of, controlled
from referee.games.thrones.rules.remarks import unconfirmed_icons
from referee.games.thrones.rules.stock import in_play
from referee.text import Text, say

WIN = "thrones.victory.instant"


def _of_house(asked: ThronesAsked, key: str) -> Text:
    return say(f"thrones.question.{key}", house=house_name(asked.the("house")))


def _power(asked: ThronesAsked) -> Reply:
    power = asked.position.houses[asked.the("house")].power
    lines = [plainly(say("thrones.ui.power", count=power))]
    return number(asked, _of_house(asked, "power"), power, lines, "thrones.setup.power-limit")


def _is_supply_stated(asked: ThronesAsked) -> bool:
    return asked.setting.sketch is None or asked.the("house") not in asked.setting.sketch.open_supply


def _supply(asked: ThronesAsked) -> Reply | None:
    house = asked.the("house")
    level, own = asked.position.houses[house].supply, overview(asked.facts, asked.position, house)
    lines = [say("thrones.ui.house.supply", level=level, limits=own.limits)]
    reply = Reply(
        _of_house(asked, "supply"), lines, ["thrones.supply.limits"], value=None if asked.says("limit") else level
    )
    return reply if _is_supply_stated(asked) else None


def _fits(asked: ThronesAsked) -> Reply | None:
    if asked.cue_among(["fit", "over"]) is None:
        return None
    answer, over = fits_supply(asked.position, asked.the("house")), asked.says("over")
    verdict = answer.verdict != over if _is_supply_stated(asked) else None
    question = _of_house(asked, "over-supply") if over else answer.question
    return Reply(question, reasons_of(asked, answer), answer.rules, verdict)


def _icons(asked: ThronesAsked) -> Reply:
    facts, position, icon = asked.facts, asked.position, "crowns" if asked.says("crown") else "barrels"
    printed, held = board_of(facts, position).areas, controlled(facts, position, asked.the("house"))
    count = sum(getattr(printed[area], icon) for area in held)
    lines = [plainly(say(f"thrones.ui.{icon}", count=count))]
    lines += [say("thrones.answer.unconfirmed")] if any(icon in printed[area].unconfirmed for area in held) else []
    rule = "thrones.westeros.game-of-thrones" if icon == "crowns" else "thrones.supply.level"
    return number(asked, _of_house(asked, f"house-{icon}"), count, lines, rule)


def _castles(asked: ThronesAsked) -> Reply | None:
    facts, position, house = asked.facts, asked.position, asked.the("house")
    board, (castles, goal) = board_of(facts, position), castle_race(facts, position)
    held = [area for area in controlled(facts, position, house) if area in board.castles]
    lines = [plainly(say("thrones.ui.house.castles", held=castles[house], goal=goal))]
    lines += [plainly(*area_names(held))] if held else []
    lines += [doubt.text for doubt in unconfirmed_icons(facts, position, "castle", held, WIN)]
    if asked.says("lack", "need"):
        short = max(goal - castles[house], 0)
        return Reply(_of_house(asked, "castles-needed"), [plainly(short), *lines], [WIN], value=short)
    if kind := asked.cue_among(["city", "stronghold"]):
        held = [area for area in held if board.areas[area].castle == kind]
        lines = [counted(*area_names(held))]
    value = held if asked.says("what") and not asked.says("many") else len(held)
    return Reply(_of_house(asked, f"castles.{kind or 'any'}"), lines, [WIN], value=value)


def _leader(asked: ThronesAsked) -> Reply:
    castles, goal = castle_race(asked.facts, asked.position)
    most = max(castles.values())
    leaders = [house for house, held in castles.items() if held == most]
    lines = [plainly(*house_names(leaders)), plainly(say("thrones.ui.house.castles", held=most, goal=goal))]
    return Reply(say("thrones.question.leader"), lines, [WIN], value=leaders[0] if len(leaders) == 1 else leaders)


def _richest(asked: ThronesAsked) -> Reply:
    most = max(own.power for own in asked.position.houses.values())
    houses = [house for house, own in asked.position.houses.items() if own.power == most]
    lines = [plainly(*house_names(houses)), plainly(say("thrones.ui.power", count=most))]
    value = houses[0] if len(houses) == 1 else houses
    return Reply(say("thrones.question.richest"), lines, ["thrones.setup.power-limit"], value=value)


def _areas(asked: ThronesAsked) -> Reply:
    held = controlled(asked.facts, asked.position, asked.the("house"))
    value = len(held) if asked.says("many") else held
    line = (counted if asked.says("many") else plainly)(*area_names(held))
    return Reply(_of_house(asked, "areas"), [line], ["thrones.control.area"], value=value)


def _armies(asked: ThronesAsked) -> Reply:
    sizes = overview(asked.facts, asked.position, asked.the("house")).armies
    lines = [say("thrones.ui.house.armies", count=len(sizes), armies=sizes)]
    return Reply(
        _of_house(asked, "armies"), lines, ["thrones.supply.army"], value=len(sizes) if asked.says("many") else None
    )


def _units(asked: ThronesAsked) -> Reply:
    """Units that are "left" may be on the board or in the box, so that word gets both and no number."""
    house, kind = asked.the("house"), asked.cue_among(KINDS)
    standing, stock = in_play(asked.position, house), overview(asked.facts, asked.position, house).stock
    lines = [
        say("thrones.answer.on-board", units=in_words(standing)),
        say("thrones.ui.house.stock", units=in_words(stock)),
    ]
    units = stock if asked.says("stock") else standing
    clear = asked.says("many") and (asked.says("stock") or not asked.says("left")) and (kind or not asked.says(*KINDS))
    value = (units.get(kind, 0) if kind else size(units)) if clear else None
    return Reply(_of_house(asked, "house-units"), lines, ["thrones.setup.piece-limit"], value=value)


QUESTIONS: Questions = (
    Question(_power, "@house power -on-board", HOW_MANY + "token hold stock", "game"),
    Question(_fits, "@house supply fit|over", YES_OR_NO + "units limit", "position"),
    Question(_icons, "@house barrel", HOW_MANY + "hold symbol", "position"),
    Question(_icons, "@house crown", HOW_MANY + "hold symbol", "position"),
    Question(_supply, "@house supply", HOW_MANY + "where how track space limit", "position"),
    Question(_castles, "@house castle|city|stronghold", HOW_MANY + "hold and", "position"),
    Question(_castles, "@house castle lack|need", HOW_MANY + "win", "position"),
    Question(_leader, "who|house castle most", "what hold", "game"),
    Question(_leader, "who|house first be|now", "what", "game"),
    Question(_leader, "who|house win be", "what", "game"),
    Question(_richest, "who|house power most", "what token hold", "game"),
    Question(_areas, "@house area", HOW_MANY + "hold", "position"),
    Question(_armies, "@house armies", "many what", "position"),
    Question(_units, "@house many|what " + ANY_UNITS.replace(" ", "|"), HOW_MANY + "stock", "position"),
)
