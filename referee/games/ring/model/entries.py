"""What a table can enter. docs/ring-records.md shows the form of each."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from referee.core.entries import Entry
from referee.core.model import Count, Name
from referee.games.ring.model.ids import CardId, FaceId, FoeId, HobbitId, Line, TileId
from referee.games.ring.model.position import Item
from rulebook.ring.components import Amount, Who

Moment = Literal["event", "result", "sauron", "life-tokens", "turn-end", "crossroads"]
Cards = Annotated[tuple[CardId, ...], Field(max_length=60)]
Hobbits = Annotated[tuple[HobbitId, ...], Field(max_length=5)]


class Move(Entry):
    box: ClassVar[str] = "base"
    answers: ClassVar[tuple[str, ...]] = ()  # the steps that take it; without any, it may come at any time
    stands_alone: ClassVar[bool] = False  # overruled out of its step, it still means something


class Interruption(Move):
    before: Moment | None = None  # goes back to that moment among the last entry's consequences


# A turn


class RevealTile(Move):
    answers, stands_alone = ("tile",), True
    do: Literal["tile"] = "tile"
    tile: TileId
    line: Line | None = None  # for an activity whose own line is missing or complete


class Advance(Move):
    answers, stands_alone = ("advance",), True
    do: Literal["advance"] = "advance"
    line: Line


class Play(Move):
    answers, stands_alone = ("action",), True
    do: Literal["play"] = "play"
    card: CardId
    line: Line | None = None
    hobbit: HobbitId | None = None
    colour: Literal["white", "grey"] | None = None  # of a resource card, whose face we do not know


class Draw(Move):
    answers, stands_alone = ("action",), True
    do: Literal["draw"] = "draw"


class Heal(Move):
    answers, stands_alone = ("action",), True
    do: Literal["heal"] = "heal"


class EndTurn(Move):
    answers = ("action",)
    do: Literal["end-turn"] = "end-turn"


# Answers


class Roll(Move):
    answers, stands_alone = ("die",), True
    do: Literal["roll"] = "roll"
    face: FaceId
    hobbit: HobbitId | None = None


class TakeShield(Move):
    answers, stands_alone = ("big-shield",), True
    do: Literal["shield"] = "shield"
    value: Count


class Pay(Move):
    answers = ("demand", "charge")
    do: Literal["pay"] = "pay"
    hobbit: HobbitId | None = None
    everyone: bool = False
    helpers: Hobbits = ()
    cards: Cards = ()  # optional: if named, they are checked against the cost
    using: Cards = ()  # cards that stand in for shields or tokens


class Decline(Move):
    answers = ("demand", "charge")
    do: Literal["decline"] = "decline"
    hobbit: HobbitId | None = None
    everyone: bool = False


class Give(Move):
    answers = ("collect", "hand-over")
    do: Literal["give"] = "give"
    hobbit: HobbitId  # who gives toward a cost, or who is given shields
    item: Item = "shield"
    count: Count = 1


class Choose(Move):
    do: Literal["choose"] = "choose"
    option: Name


class Accept(Move):
    do: Literal["accept"] = "accept"


class AddEffect(Move):
    answers, stands_alone = ("read",), True
    do: Literal["effect"] = "effect"
    effect: Name
    who: Who = "self"
    count: Amount = 1


class Done(Move):
    answers = ("read",)
    do: Literal["done"] = "done"


# At any time


class UseCard(Interruption):
    do: Literal["card"] = "card"
    card: CardId
    target: HobbitId | None = None


class CallGandalf(Interruption):
    do: Literal["gandalf"] = "gandalf"
    card: CardId
    hobbit: HobbitId | None = None
    helpers: Hobbits = ()
    using: Cards = ()
    target: HobbitId | None = None
    for_cost: bool = False  # Guidance's wilds go toward a cost, and move no marker


class WearRing(Interruption):
    do: Literal["ring"] = "ring"
    hobbit: HobbitId | None = None


class Discard(Move):
    do: Literal["discard"] = "discard"
    card: CardId
    hobbit: HobbitId | None = None


class Differs(Move):
    do: Literal["differs"] = "differs"


# Friends & Foes


class RevealFoe(Move):
    box, answers, stands_alone = "friends-and-foes", ("foes",), True
    do: Literal["foe"] = "foe"
    foe: FoeId


class Fight(Interruption):
    box = "friends-and-foes"
    do: Literal["fight"] = "fight"
    foe: FoeId | None = None
    hobbit: HobbitId | None = None
    cards: Cards = ()
    using: Cards = ()


class DefeatFree(Move):
    box, answers, stands_alone = "friends-and-foes", ("action",), True
    do: Literal["defeat"] = "defeat"
    foe: FoeId | None = None


class Skip(Move):
    box = "friends-and-foes"
    do: Literal["skip"] = "skip"
    discard: CardId | None = None


class Enter(Move):
    box, answers = "friends-and-foes", ("crossroads",)
    do: Literal["enter"] = "enter"


# Sauron

ACTIVATIONS = ("minor-activation", "activation")


class SauronCard(Move):
    box, answers, stands_alone = "sauron", ACTIVATIONS, True
    do: Literal["sauron-card"] = "sauron-card"
    symbols: Annotated[tuple[Name, ...], Field(min_length=1, max_length=9)]


class SauronSymbol(Move):
    box, answers = "sauron", ("activation",)
    do: Literal["symbol"] = "symbol"
    symbol: Name


class SauronDraws(Move):
    box, answers, stands_alone = "sauron", ACTIVATIONS, True
    do: Literal["sauron-draws"] = "sauron-draws"


class Nazgul(Move):
    box, answers, stands_alone = "sauron", ACTIVATIONS, True
    do: Literal["nazgul"] = "nazgul"
    card: CardId | None = None


class PushBack(Move):
    box, answers, stands_alone = "sauron", ("action",), True
    do: Literal["push-back"] = "push-back"


# Dark tiles


class RejectTile(Move):
    answers, stands_alone = ("tile",), True
    do: Literal["reject"] = "reject"
    tile: TileId
