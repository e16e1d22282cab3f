"""A battle in the log. An entry's own line is followed by whatever it brought about without a further question."""

from collections.abc import Iterator
from functools import reduce

from referee.games.thrones.model.battle import Verdict
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import other
from referee.games.thrones.model.ids import House, area_name, house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units, in_words
from referee.games.thrones.rules.hands import card_name
from referee.text import Text, say


def with_result(facts: Facts, before: Position, after: Position, *lines: Text) -> Text:
    sentences = list(lines)
    if (verdict := after.verdict) and not _settled(before, verdict):
        if not _playing_out(before, verdict):
            sentences.append(decision(verdict))
        if not _playing_out(after, verdict):
            sentences += aftermath(verdict)
    if not sentences:
        return say("story.thrones.battle.goes-on")
    return reduce(lambda first, second: say("story.thrones.battle.and-then", first=first, second=second), sentences)


def _playing_out(position: Position, verdict: Verdict) -> bool:
    """Whether the verdict's battle is decided and not yet over."""
    return bool(position.battle and position.battle.winner and position.battle.area == verdict.area)


def _settled(position: Position, verdict: Verdict) -> bool:
    """Whether the verdict is that of an earlier battle of the same march, and so has been told."""
    return bool(position.battle and position.battle.area != verdict.area and position.verdict == verdict)


def cards_played(facts: Facts, position: Position) -> Iterator[Text]:
    for fighter in position.battle.fighters.values() if position.battle else ():
        if fighter.card:
            yield say("story.thrones.card", house=house_name(fighter.house), card=card_name(facts, fighter.card))


def decision(verdict: Verdict) -> Text:
    """Who won, and by what."""
    winner, loser = verdict.winner, other(verdict.winner)
    values = {
        "area": area_name(verdict.area),
        "winner": house_name(verdict.houses[winner]),
        "high": verdict.tallies[winner].total,
        "low": verdict.tallies[loser].total,
    }
    if loser not in verdict.houses:
        return say("story.thrones.battle.neutral", **values)
    by = verdict.by if verdict.by in ("fiefdoms", "last-unit") else "strength"
    return say(f"story.thrones.battle.{by}", loser=house_name(verdict.houses[loser]), **values)


def aftermath(verdict: Verdict) -> Iterator[Text]:
    """What each side lost, and where the loser went."""
    for role, house in verdict.houses.items():
        if units := verdict.lost.get(role):
            yield losses(house, units, verdict.unsupplied if role != verdict.winner else {})
    if verdict.retreat and (loser := verdict.houses.get(other(verdict.winner))):
        yield say("story.thrones.battle.retreat", house=house_name(loser), area=area_name(verdict.retreat))


def losses(house: House, units: Units, unsupplied: Units) -> Text:
    names = {"house": house_name(house), "units": in_words(units)}
    if unsupplied == units != {}:
        return say("story.thrones.battle.lost.supply", **names)
    if unsupplied:
        return say("story.thrones.battle.lost.partly-supply", **names, unsupplied=in_words(unsupplied))
    return say("story.thrones.battle.lost", **names)
