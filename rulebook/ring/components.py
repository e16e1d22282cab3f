"""The shape of the Ring game's components, and their loader. What a component does is a list of effects."""

from functools import cache
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Evidence, Named, Shape

Box = Literal["base", "friends-and-foes", "sauron", "dark-tiles"]
Activity = Literal["friendship", "travelling", "hiding", "fighting"]
Symbol = Literal["friendship", "travelling", "hiding", "fighting", "wild"]
Colour = Literal["white", "grey", "yellow"]
Token = Literal["heart", "sun", "ring"]
Who = Literal["self", "active", "bearer", "each", "others", "one", "group"]
Reward = Literal["nothing", "shield", "big-shield", "heart", "sun", "ring", "heal", "roll", "card", "foes", "ask"]
Id = Annotated[str, Field(min_length=1, max_length=60)]
LineName = Annotated[Activity, Named("ring.symbol")]
PlaceName = Annotated[Id, Named("ring.place", open=True)]
Amount = Annotated[int, Field(ge=0, le=99)]

ACTIVITIES: tuple[Activity, ...] = get_args(Activity)
TOKENS: tuple[Token, ...] = get_args(Token)


class Cost(Shape):
    # From a hand, which the referee cannot see.
    symbols: dict[Symbol, Amount] = Field(default_factory=dict)
    cards: Amount = 0
    colour: Colour | None = None  # of those cards
    matching: Amount = 0  # symbols of the kind on the top Hobbit card
    whole_hand: bool = False
    as_shown: bool = False  # the players read it from the component
    # From the table.
    card: str | None = None
    shields: Amount = 0
    all_shields: bool = False
    tokens: dict[Token | Literal["any"], Amount] = Field(default_factory=dict)


class Effect(Shape):
    """One step of the engine, with its arguments. docs/ring-records.md lists the steps."""

    step: str
    who: Who = "self"
    count: Amount = 1
    name: str = ""  # the card, line, place, tile or ending that the step is about
    cost: Cost | None = None
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()
    options: "dict[Id, tuple[Effect, ...]]" = Field(default_factory=dict)


Effects = tuple[Effect, ...]


class Component(Shape):
    box: Box = "base"
    evidence: Evidence = "printed"
    confirmed: bool = True


class Space(Shape):
    gives: Reward = "nothing"
    card: str = ""
    count: Amount = 1
    number: Amount = 0  # printed on the main line; the score of a lost game


class Board(Component):
    main: Activity
    lines: dict[LineName, Annotated[tuple[Space, ...], Field(min_length=2, max_length=40)]]
    events: Annotated[tuple[str, ...], Field(min_length=1)]

    @property
    def lines_in_order(self) -> list[Activity]:
        """The main line first. A stored copy does not keep the order of the others."""
        return sorted(self.lines, key=lambda line: (line != self.main, line))

    @model_validator(mode="after")
    def _has_its_main_line(self) -> Self:
        if self.main not in self.lines:
            raise ValueError(f"the main line, {self.main}, is not among the lines")
        return self


class Stop(Component):
    events: tuple[str, ...]


class Skip(Component):
    to: str
    rule: str
    discard: tuple[str, ...] = ()  # one of these cards
    effects: Effects


class Tile(Shape):
    glyph: str
    activity: Activity | None = None
    effects: Effects = ()
    copies: dict[Box, Amount] = Field(default_factory=dict)  # as far as they are known
    perhaps_in: tuple[Box, ...] = ()  # boxes that hold an unknown number


class Face(Shape):
    glyph: str
    symbols: Amount = 1
    effects: Effects = ()


class Card(Component):
    kind: Literal["hobbit", "feature", "gandalf", "ability", "special", "resource", "nazgul"] = "feature"
    place: str = ""
    owner: str = ""
    colour: Colour | None = None
    symbol: Symbol | None = None
    count: Amount = 1
    when: str = ""  # the step that the card answers; without one, any time
    needs: Literal["", "board", "own-turn", "gandalf"] = ""
    effects: Effects = ()
    worth: Cost | None = None  # what it can stand in for


class Foe(Shape):
    cost: Cost = Cost()
    effects: Effects = ()  # what the victor suffers
    black: bool = False  # comes back through the Black Gate


class Components(Shape):
    route: Annotated[tuple[str, ...], Field(min_length=1)]
    stops: dict[PlaceName, Stop]
    boards: dict[PlaceName, Board]
    events: dict[Annotated[str, Named("ring.event", open=True)], Effects]
    skips: dict[str, Skip]
    tiles: dict[Annotated[Id, Named("ring.tile", open=True)], Tile]
    tiles_in_box: dict[Box, Amount]
    die: Annotated[dict[Id, Face], Field(min_length=1)]
    sauron_symbols: dict[Id, Face]
    resources: dict[Id, Face]
    cards: dict[Annotated[Id, Named("ring.card", open=True)], Card]
    foes: dict[Annotated[Id, Named("ring.foe", open=True)], Foe]
    # What the table has read from its own copy, where ours is blank.
    remembered: dict[str, Effects] = Field(default_factory=dict)
    sauron_cards: dict[str, tuple[str, ...]] = Field(default_factory=dict)

    def place(self, place: str) -> Board | Stop:
        return self.boards.get(place) or self.stops[place]

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        places: dict[str, Board | Stop] = {**self.stops, **self.boards}
        unknown = [place for place in (*self.route, *(skip.to for skip in self.skips.values())) if place not in places]
        unknown += [event for place in places.values() for event in place.events if event not in self.events]
        unknown += [sign for card in self.sauron_cards.values() for sign in card if sign not in self.sauron_symbols]
        if unknown:
            raise ValueError(f"there is no {unknown[0]}")
        if self.route[-1] not in self.boards or self.boards[self.route[-1]].box != "base":
            raise ValueError("the route must end on a board of the base game")
        return self


@cache
def components() -> Components:
    files = sorted((ROOT / "ring" / "components").glob("*.yaml"))
    return Components.model_validate({key: value for path in files for key, value in read_yaml(path).items()})
