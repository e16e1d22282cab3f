"""An entry as a line of the log."""

from referee.core.ruling import CHANGES
from referee.games.thrones.engine.flow import apply_and_explain, with_what_it_says
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hooks import Move
from referee.text import Text


def tell(facts: Facts, before: Position, move: Move, after: Position) -> Text:
    """The move's own words, with the reasons for whatever the referee then did by itself."""
    story = move.tell(facts, with_what_it_says(facts, before, move), after)
    reasons = tuple(remark.text for remark in apply_and_explain(facts, before, move)[1])
    return story.but(values=story.values | {CHANGES: reasons}) if reasons else story
