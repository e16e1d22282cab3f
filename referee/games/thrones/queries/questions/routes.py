"""What the map alone tells of a move, where no army is known to stand."""

from functools import partial

from referee.core.guide import Reply
from referee.games.thrones.model.board import Board
from referee.games.thrones.model.ids import area_name, area_names
from referee.games.thrones.queries.questions.common import ThronesAsked
from referee.games.thrones.queries.questions.directions import ends, move_of
from referee.games.thrones.queries.questions.printed_map import on_the_map
from referee.games.thrones.queries.things.common import thing
from referee.text import say

RULES = {"march": "thrones.march.adjacent", "raid": "thrones.raid.reach", "support": "thrones.support.adjacent"}


def by_the_map(asked: ThronesAsked) -> Reply | None:
    """Never a verdict: that depends on the pieces."""
    move, found = move_of(asked), ends(asked)
    return on_the_map(partial(_way, move, *found), asked) if move and found and found[0] != found[1] else None


def _way(move: str, origin: str, target: str, asked: ThronesAsked, board: Board) -> Reply:
    names, rules = {"one": area_name(origin), "other": area_name(target)}, [RULES[move]]
    if target in board.neighbours[origin]:
        line = say("finding.thrones.march.adjacent.borders", **names)
    elif move == "march" and (seas := fewest_seas(board, origin, target)):
        line, rules = say("thrones.answer.by-sea", seas=area_names(seas), **names), ["thrones.transport.chain", *rules]
    else:
        line = say("thrones.answer.apart", **names)
    if move == "march" and (origin in board.lands) != (target in board.lands):
        rules = ["thrones.march.terrain", "thrones.transport.chain"]
    doubt = [say("thrones.answer.border-unconfirmed")] if board.unsure_of(origin) or board.unsure_of(target) else []
    question = say(f"thrones.asking.{move}", origin=area_name(origin), target=area_name(target))
    return Reply(question, [line, *doubt], rules, things=[thing("area", origin), thing("area", target)])


def fewest_seas(board: Board, origin: str, target: str) -> list[str]:
    """A shortest chain that joins two land areas; empty if there is none."""
    chains = [[sea] for sea in board.neighbours[origin] if sea in board.seas and {origin, target} <= board.lands]
    for chain in chains:
        near, seen = board.neighbours[chain[-1]], {other[-1] for other in chains}
        if target in near:
            return chain
        chains += [[*chain, sea] for sea in near if sea in board.seas - seen]
    return []
