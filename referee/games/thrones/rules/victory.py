"""The race for castles, and who has won it."""

from referee.core.game import Outcome
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, house_name, house_names
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import castles_held
from referee.games.thrones.rules.start_position import start_of
from referee.text import say
from rulebook.schema import Evidence

TIE_BREAKS = ("castles", "supply", "power", "iron-throne")


def castles_to_win(facts: Facts, position: Position) -> int:
    return position.setup.options.castles_to_win or start_of(facts, position.setup).castles_to_win


def won_outright(facts: Facts, position: Position) -> bool:
    """Worked out from the board and never stored, so that a correction can take a win back."""
    return not _fighting(position) and max(castles_held(facts, position).values()) >= castles_to_win(facts, position)


def _fighting(position: Position) -> bool:
    """A march can win the game before its battle is joined. From then on, control is in doubt until the battle ends."""
    return position.battle is not None and position.stack[-1].step != "battle-support"


def is_over(facts: Facts, position: Position) -> bool:
    return position.stack[-1].step == "game-over" or won_outright(facts, position)


def standings(facts: Facts, position: Position) -> dict[House, tuple[int, ...]]:
    """The houses from first to last, each with what it has of `TIE_BREAKS`, higher being better."""
    castles, by_throne = castles_held(facts, position), position.options.final_tie == "iron-throne"
    scores = {
        house: (castles[house], position.houses[house].supply, position.houses[house].power, -place * by_throne)
        for place, house in enumerate(position.turn_order)
    }
    return dict(sorted(scores.items(), key=lambda item: item[1], reverse=True))


def decider(facts: Facts, position: Position) -> str | None:
    """Which of `TIE_BREAKS` parts the first house from the second. None if they share the win."""
    best, second, *_ = *standings(facts, position).values(), (-1, 0, 0, 0)
    return next((name for name, own, other in zip(TIE_BREAKS, best, second, strict=True) if own != other), None)


def grounds(facts: Facts, position: Position) -> tuple[str, Evidence]:
    """The rule by which the game was won, and how firm the part of it is that decided."""
    if won_outright(facts, position):
        unconfirmed = {} if position.options.castles_to_win else start_of(facts, position.setup).unconfirmed
        return "thrones.victory.instant", unconfirmed.get("castles_to_win", "reported")
    if (by := decider(facts, position)) == "castles":
        return "thrones.victory.final", "reported"
    return "thrones.victory.tie", "recalled" if by in ("supply", "power") else "our-reading"


def outcome(facts: Facts, position: Position) -> Outcome | None:
    if not is_over(facts, position):
        return None
    scores = standings(facts, position)
    leader, best = next(iter(scores.items()))
    winners = tuple(house for house, score in scores.items() if score == best)
    ending = "castles" if won_outright(facts, position) else "last-round"
    if len(winners) > 1:
        text = say("thrones.outcome.shared", houses=house_names(winners), count=best[0])
    else:
        why = "outright" if ending == "castles" else decider(facts, position)
        text = say(f"thrones.outcome.{why}", house=house_name(leader), count=best[0])
    return Outcome(ending=ending, text=text, winners=winners)
