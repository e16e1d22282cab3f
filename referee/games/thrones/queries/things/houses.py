"""The card of a house, and of an influence track with its token."""

from collections.abc import Iterator

from referee.core.things import Figure, Profile
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, Track, house_name, house_names, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.cards import cards_of
from referee.games.thrones.queries.houses import castle_race
from referee.games.thrones.queries.things.areas import printed_board
from referee.games.thrones.queries.things.common import ThronesSetting, linked, plays, thing
from referee.games.thrones.rules.board import controlled
from referee.games.thrones.rules.hands import hand
from referee.games.thrones.rules.orders import stars, stars_in_doubt
from referee.games.thrones.rules.supply import limits
from referee.text import Text, say

TOKEN_RULES = {
    "iron-throne": "thrones.round.turn-order",
    "fiefdoms": "thrones.blade.use",
    "kings-court": "thrones.raven.swap",
}


def house_profile(setting: ThronesSetting, house: House) -> Profile:
    facts, in_play = setting.facts, plays(setting.position, house)
    position = setting.position if in_play else None
    homes = [area for area, owner in printed_board(facts, overlay=True).homes.items() if owner == house]
    links = [
        (say("thrones.thing.home-area"), linked(facts, "area", homes)),
        (say("thrones.thing.cards"), linked(facts, "card", cards_of(facts, house, "base"))),
    ]
    if position:
        links = [
            (say("thrones.ui.house.hand"), linked(facts, "card", hand(facts, position, house))),
            (say("thrones.thing.discards"), linked(facts, "card", position.houses[house].discards)),
            (say("thrones.thing.areas"), linked(facts, "area", controlled(facts, position, house))),
        ]
    return Profile(
        thing("house", house),
        house_name(house),
        say("thrones.thing.house"),
        rules=["thrones.martell.setup" if house == "martell" else "thrones.setup.start", "thrones.victory.instant"],
        evidence=None,
        figures=list(_figures(facts, position, house)) if position else (),
        now=list(_standing(position, house)) if position else (),
        links=links,
        in_play=in_play,
    )


def _figures(facts: Facts, position: Position, house: House) -> Iterator[Figure]:
    castles, goal = castle_race(facts, position)
    yield Figure(say("thrones.ui.house.castles", held=castles[house], goal=goal), "city")
    yield Figure(say("thrones.ui.power", count=position.houses[house].power), "power")
    starred = say("thrones.ui.house.stars", count=stars(facts, position, house))
    yield Figure(starred, "star", not stars_in_doubt(facts, position))


def _standing(position: Position, house: House) -> Iterator[Text]:
    level = position.houses[house].supply
    yield say("thrones.ui.house.supply", level=level, limits=limits(level))
    places = [
        say("thrones.thing.place", track=name_of("track", track), place=order.index(house) + 1)
        for track, order in position.tracks.items()
    ]
    yield say("thrones.thing.places", places=places)


def track_profile(setting: ThronesSetting, track: Track) -> Profile:
    return Profile(
        thing("track", track),
        name_of("track", track),
        say("thrones.thing.track", token=name_of("token", track)),
        rules=[f"thrones.tracks.{track}", TOKEN_RULES[track], "thrones.bidding.tracks"],
        evidence=None,
        explained_by=f"thrones.tracks.{track}",
        now=list(_ranks(setting.position, track)) if setting.position else (),
    )


def _ranks(position: Position, track: Track) -> Iterator[Text]:
    yield say("thrones.thing.token-held", house=house_name(position.holder(track)))
    if track == "fiefdoms" and position.blade_used:
        yield say("thrones.thing.blade-used")
    yield say("thrones.thing.ranks", houses=house_names(position.tracks[track]))
