"""The card of a hobbit, of Sauron and of the Black Rider."""

from collections.abc import Iterator

from referee.core.things import Figure, Profile
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import amount
from referee.games.ring.queries.things.common import RingSetting, has_box, linked, thing
from referee.games.ring.rules.hands import holder, in_game
from referee.games.ring.steps.scenario_end import missing
from referee.text import Text, say
from rulebook.ring.components import TOKENS

RULES = {
    "sauron": ("ring.corruption.line", "ring.corruption.elimination", "ring.setup.difficulty"),
    "black-rider": ("ring.black-rider.ride", "ring.black-rider.meeting", "ring.black-rider.push-back"),
}


def hobbit_profile(setting: RingSetting, hobbit: HobbitName) -> Profile:
    facts, in_play = setting.facts, setting.position is None or hobbit in setting.position.players
    now = setting.position if in_play else None
    own = [name for name, card in facts.cards.items() if card.owner == hobbit]
    cards = held_by(facts, now, hobbit) if now else own
    return Profile(
        thing("hobbit", hobbit),
        hobbit_name(hobbit),
        say("ring.thing.hobbit"),
        rules=[f"ring.hobbits.{hobbit}", "ring.scenario-end.life-tokens"],
        evidence=None,
        figures=list(_holdings(now, hobbit)) if now and now.alive(hobbit) else (),
        explained_by=f"ring.hobbits.{hobbit}",
        now=list(_state(now, hobbit)) if now else (),
        links=[(say("ring.thing.known-cards" if now else "ring.thing.own-cards"), linked("card", cards))],
        in_play=in_play,
    )


def held_by(facts: Facts, now: Position, hobbit: str) -> list[str]:
    """As far as the referee knows: it sees no hand."""
    return [name for name, card in facts.cards.items() if in_game(now, card) and holder(facts, now, name) == hobbit]


def lacking(now: Position, hobbit: HobbitName) -> list[str]:
    """The kinds of life token that he has none of, unless he has enough."""
    return [token for token in TOKENS if not now.hobbits[hobbit].held(token)] if missing(now, hobbit) else []


def needs(now: Position, hobbit: HobbitName) -> Text:
    kinds, count = [named("thing.token", token) for token in lacking(now, hobbit)], missing(now, hobbit)
    if not count:
        return say("ring.thing.lacks.nothing", hobbit=hobbit_name(hobbit))
    key = "ring.thing.lacks" if count == len(kinds) else "ring.thing.lacks.some"
    return say(key, hobbit=hobbit_name(hobbit), tokens=kinds, count=count)


def _holdings(now: Position, hobbit: HobbitName) -> Iterator[Figure]:
    for item in (*TOKENS, "shield"):
        yield Figure(amount(item, now.hobbits[hobbit].held(item)), item)


def _state(now: Position, hobbit: HobbitName) -> Iterator[Text]:
    if not now.alive(hobbit):
        yield say("ring.thing.eliminated", hobbit=hobbit_name(hobbit))
        return
    space = now.hobbits[hobbit].space
    yield say("ring.thing.from-sauron", space=space, count=now.sauron - space)
    if now.bearer == hobbit:
        yield say("ring.thing.bearer", hobbit=hobbit_name(hobbit))
    if now.on_board:
        yield needs(now, hobbit)


def figure_profile(setting: RingSetting, figure: str) -> Profile:
    now, is_sauron = setting.position, figure == "sauron"
    in_play = is_sauron or has_box(now, "sauron")
    return Profile(
        thing("figure", figure),
        named("figure", figure),
        say("ring.thing.figure"),
        rules=[*RULES[figure], *(["ring.sauron.player"] if is_sauron and has_box(now, "sauron") else [])],
        evidence=None,
        explained_by=RULES[figure][0],
        now=list(_sauron(now) if is_sauron else _rider(now)) if now and in_play else (),
        in_play=in_play,
    )


def _sauron(now: Position) -> Iterator[Text]:
    yield say("ring.thing.on-space", space=now.sauron)
    if now.has_box("sauron"):
        yield say("ring.thing.saurons-hand", hand=now.dark_lord.hand, nazgul=now.dark_lord.nazgul)


def _rider(now: Position) -> Iterator[Text]:
    yield say("ring.thing.on-space", space=now.dark_lord.rider)
    yield say("ring.thing.rider.returning" if now.dark_lord.returning else "ring.thing.rider.coming")
