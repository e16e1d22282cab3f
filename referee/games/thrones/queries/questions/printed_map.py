"""What is printed on the board: borders, icons, ports and homes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from referee.core.guide import Question, Reply, plainly
from referee.games.thrones.model.board import Board
from referee.games.thrones.model.ids import area_name, area_names, house_name, name_of
from referee.games.thrones.queries.questions.common import HOW_MANY, YES_OR_NO, Questions, ThronesAsked, number
from referee.games.thrones.queries.things.areas import printed_board
from referee.games.thrones.rules.board import across_the_sea, board_of, distance
from referee.games.thrones.rules.mustering import POINTS
from referee.text import Text, say

ADJACENT = "thrones.march.adjacent"
NEARLY = 2  # borders apart: on another copy, such areas might touch


def on_the_map(answer: Callable[[ThronesAsked, Board], Reply | None], asked: ThronesAsked) -> Reply | None:
    """With no position, either board may lie on the table. Where they differ, it says so and gives no verdict."""
    facts, position, areas = asked.facts, asked.setting.position, set(asked.each("area"))
    if position and not asked.setting.sketch:
        board = board_of(facts, position)
        return answer(asked, board) if areas <= board.areas.keys() else None
    ports = not areas.isdisjoint(facts.boards["base"].ports)
    boards = [printed_board(facts, overlay=overlay, ports=ports) for overlay in (False, True)]
    base, overlay = [*(answer(asked, board) for board in boards if areas <= board.areas.keys()), None, None][:2]
    if base and overlay and _gist(base) != _gist(overlay):
        lines = [say("thrones.answer.base-board", answer=base.lines[0]), *base.lines[1:]]
        lines.append(say("thrones.answer.overlay", answer=overlay.lines[0]))
        return replace(base, lines=lines, verdict=base.verdict if base.verdict == overlay.verdict else None)
    return base


def _gist(reply: Reply) -> object:
    return reply.verdict, reply.value, reply.lines[0]


def _borders(asked: ThronesAsked, board: Board) -> Reply | None:
    one, other = asked.each("area")
    ports = asked.facts.boards[board.id].ports
    if one == other or any(port in ports and ports[port].land == land for port, land in ((one, other), (other, one))):
        return None  # a port lies on its land, though no move crosses between them
    names, touch = {"one": area_name(one), "other": area_name(other)}, other in board.neighbours[one]
    lines = [say("finding.thrones.march.adjacent.borders" if touch else "thrones.answer.apart", **names)]
    doubtful = board.unsure_of(one) and board.unsure_of(other)
    if doubtful:
        lines.append(say("thrones.answer.border-unconfirmed"))
    open_question = doubtful and not touch and distance(board, one, other) <= NEARLY
    if not touch and asked.says("link") and _is_joined_by_ships(asked, one, other):
        lines, open_question = [*lines, say("thrones.answer.joined")], True
    return Reply(say("thrones.question.borders", **names), lines, [ADJACENT], None if open_question else touch)


def _is_joined_by_ships(asked: ThronesAsked, one: str, other: str) -> bool:
    position = asked.setting.position
    if position is None or one not in board_of(asked.facts, position).areas:
        return False
    return any(other in across_the_sea(asked.facts, position, house, one) for house in position.houses)


def _neighbours(asked: ThronesAsked, board: Board) -> Reply | None:
    area, kind = asked.the("area"), asked.cue_among(["sea", "land"])
    near = [other for other in board.neighbours[area] if kind in (None, board.areas[other].kind)]
    lines = [plainly(*area_names(near))]
    if board.unsure_of(area):
        lines.append(say("thrones.answer.border-unconfirmed"))
    question = say(f"thrones.question.neighbours.{kind or 'all'}", area=area_name(area))
    return Reply(question, lines, [ADJACENT], value=len(near) if asked.says("many") else near)


def _coast(asked: ThronesAsked, board: Board) -> Reply | None:
    area = asked.the("area")
    if area not in board.lands:
        return None
    seas = [other for other in board.neighbours[area] if other in board.seas]
    line = say("thrones.answer.seas", seas=area_names(seas)) if seas else say("thrones.answer.inland")
    inland = asked.says("inland")
    question = say("thrones.question.inland" if inland else "thrones.question.coast", area=area_name(area))
    return Reply(question, [line], ["thrones.transport.chain"], bool(seas) != inland)


def _icons(asked: ThronesAsked, board: Board) -> Reply:
    area, icon = asked.the("area"), "crowns" if asked.says("crown") else "barrels"
    count: int = getattr(board.areas[area], icon)
    lines = [plainly(say(f"thrones.ui.{icon}", count=count)), *_doubt(board, area, icon)]
    rule = "thrones.consolidate.power" if icon == "crowns" else "thrones.supply.level"
    return number(asked, say(f"thrones.question.{icon}", area=area_name(area)), count, lines, rule)


def _castle(asked: ThronesAsked, board: Board) -> Reply | None:
    area, kind = asked.the("area"), asked.cue_among(["city", "stronghold"])
    castle = board.areas[area].castle
    lines = [say("thrones.answer.castle", area=area_name(area), castle=name_of("castle", castle))]
    lines += _doubt(board, area, "castle")
    if kind and asked.says("or", "castle"):
        return None
    if asked.says("what") or (asked.says("or") and not asked.says("have", "exist")):
        return Reply(
            say("thrones.question.which-castle", area=area_name(area)), lines, ["thrones.muster.points"], value=castle
        )
    question = say(f"thrones.question.castle.{kind or 'any'}", area=area_name(area))
    verdict = castle == kind if kind else castle != "none"
    return Reply(question, lines, ["thrones.muster.points"], verdict, None if kind or not verdict else castle)


def _muster_points(asked: ThronesAsked, board: Board) -> Reply:
    area = asked.the("area")
    castle = board.areas[area].castle
    points = POINTS.get(castle, 0)
    lines = [
        say("thrones.answer.points", count=points, castle=name_of("castle", castle)),
        *_doubt(board, area, "castle"),
    ]
    return Reply(say("thrones.question.points", area=area_name(area)), lines, ["thrones.muster.points"], value=points)


def _doubt(board: Board, area: str, field: str) -> list[Text]:
    return [say("thrones.answer.unconfirmed")] if field in board.areas[area].unconfirmed else []


def _port(asked: ThronesAsked, board: Board) -> Reply | None:
    area, position = asked.the("area"), asked.setting.position
    ports = asked.facts.boards[board.id].ports
    port = ports.get(area) or next((port for port in ports.values() if port.land == area), None)
    if area in board.seas or (port is None and asked.says("what")):
        return None
    lines = [say("thrones.thing.has-port", sea=area_name(port.sea)) if port else say("thrones.answer.no-port")]
    if port and port.evidence != "printed":
        lines.append(say("thrones.answer.unconfirmed"))
    if port and asked.says("what"):
        question = say("thrones.question.port-sea", area=area_name(port.land))
        return Reply(question, lines, ["thrones.port.location"], value=port.sea)
    unused = port and position and not asked.setting.sketch and "ports" not in position.setup.variants
    lines += [say("thrones.answer.no-ports")] if unused else []
    question = say("thrones.question.port", area=area_name(port.land if port else area))
    return Reply(question, lines, ["thrones.port.location"], None if unused else port is not None)


def _home(asked: ThronesAsked) -> Reply | None:
    homes, house, area = printed_board(asked.facts, overlay=True).homes, asked.the("house"), asked.the("area")
    home = next((home for home, owner in homes.items() if (owner == house if house else home == area)), None)
    if home is None:
        return None
    line, rules = (
        say("thrones.answer.home", area=area_name(home), house=house_name(homes[home])),
        ["thrones.control.home"],
    )
    if house and area:
        question = say("thrones.question.is-home", area=area_name(area), house=house_name(house))
        return Reply(question, [line], rules, home == area)
    if house:
        return Reply(say("thrones.question.home", house=house_name(house)), [line], rules, value=home)
    return Reply(say("thrones.question.whose-home", area=area_name(area)), [line], rules, value=homes[home])


def _neutral(asked: ThronesAsked) -> Reply | None:
    area, position = asked.the("area"), asked.setting.position
    if position and not asked.setting.sketch:
        forces, lines = {position.neutral.get(area, 0)}, []
    else:
        forces = {start.neutral.get(area, 0) for start in asked.facts.starts.values()}
        lines = [say("thrones.answer.at-the-start")]
    if len(forces) > 1 or (lines and forces == {0}):
        return None  # it depends on the number of players
    force = forces.pop()
    line = say("thrones.thing.neutral", strength=force) if force else plainly()
    question = say("thrones.question.neutral", area=area_name(area))
    return number(asked, question, force, [line, *lines], "thrones.neutral.forces", "thrones.neutral.attack")


def _of_map(answer: Callable[[ThronesAsked, Board], Reply | None]) -> Callable[[ThronesAsked], Reply | None]:
    return partial(on_the_map, answer)


QUESTIONS: Questions = (
    Question(_of_map(_borders), "@area @area border", "why and between area link"),
    Question(_of_map(_borders), "@area @area share boundary", "why and area"),
    Question(_of_map(_coast), "@area coast|inland", "why area"),
    Question(_of_map(_port), "@area port what sea", "area border hold"),
    Question(_of_map(_neighbours), "@area border what|many|who|area|all", "sea land"),
    Question(_of_map(_coast), "@area border sea -what -many", "why area"),
    Question(_of_map(_neighbours), "@area neighbours", "sea land"),
    Question(_of_map(_neighbours), "@area sea what"),
    Question(_of_map(_icons), "@area barrel|supply", HOW_MANY + "symbol get hold area"),
    Question(_of_map(_icons), "@area crown", HOW_MANY + "symbol get hold area"),
    Question(_of_map(_castle), "@area castle|city|stronghold", "why what or hold area symbol"),
    Question(_of_map(_muster_points), "@area muster many|token", "what get can units"),
    Question(_of_map(_port), "@area port", YES_OR_NO),
    Question(_home, "@house|@area home", "what where who area house"),
    Question(_home, "@house @area home be", "area"),
    Question(_neutral, "@area neutral", HOW_MANY + "strength units token"),
)
