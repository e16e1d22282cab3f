"""The dark tiles: more harm in the bag, and the right to reject a tile. The tiles themselves are components."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal
from referee.games.ring.model.entries import RejectTile
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.questions import Choice
from referee.games.ring.rules import bag
from referee.games.ring.rules.hooks import Box, Handler, Rules
from referee.games.ring.steps.turn import judge_drawing


def rejections(facts: Facts, now: Position) -> Iterator[Choice]:
    for name, tile in bag.in_play(facts, now).items():
        yield Choice(named("tile", name), RejectTile(tile=name), tile.glyph, "reject", left=bag.left(facts, now, name))


def _judge_rejection(entry: RejectTile, rules: Rules, now: Position) -> Iterator[Finding]:
    if not now.has_box("dark-tiles"):
        yield refusal("ring.turn.reject-tile", "box")
    elif now.rejected:
        yield refusal("ring.turn.reject-tile")
    yield from judge_drawing(rules.facts, now, entry.tile)


def _reject(entry: RejectTile, rules: Rules, now: Position) -> Position:
    now = bag.without(now, entry.tile).but(rejected=True)
    if now.top.step == "tile" and now.top.name == "first":
        return now.pop().push(now.top.but(name="replacement"))
    return now


BOX = Box("dark-tiles", handlers=(Handler(RejectTile, _reject, _judge_rejection),), choices={"tile": rejections})
