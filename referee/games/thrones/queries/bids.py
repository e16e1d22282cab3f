"""What follows a bid."""

from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position
from referee.games.thrones.steps.bidding import ties_of
from referee.games.thrones.steps.reward import highest_bidder


def tied_groups(position: Position) -> list[list[House]]:
    """At a tie: the groups of equal bids on which the throne must rule."""
    return ties_of(position, position.task.track, position.task.bids)


def cards_to_take_back(position: Position) -> tuple[str, ...]:
    """What the highest bidder against beaten wildlings may choose from."""
    return position.houses[highest_bidder(position)].discards
