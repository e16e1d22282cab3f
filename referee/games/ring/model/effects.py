"""Finding one's way in the components' effects, and in what a table's copy remembers of them."""

from collections.abc import Iterator, Sequence

from referee.core.patch import Patch
from referee.games.ring.model.position import Facts, Frame
from rulebook.ring.components import Effect, Effects

CONDITIONS = ("if-complete", "if-reached")
UNKNOWN = ("ask", "read")
UNREAD = (Effect(step="read"),)  # the table has yet to say what its copy does
OPTION = "option."


def script(facts: Facts, event: str) -> Effects:
    return facts.remembered.get(event, facts.events.get(event, ()))


def every_effect(effects: Effects) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        for branch in (effect.then, effect.otherwise, *effect.options.values()):
            yield from every_effect(branch)


def remembered_for(facts: Facts, event: str) -> list[str]:
    """Where the table's copy has something to say of an event: all of it, or a part that we did not know."""
    parts = (it.name for it in every_effect(facts.events.get(event, ())) if it.step == "ask")
    return [name for name in (event, *parts) if name in facts.remembered]


def space_slot(place: str, line: str, steps: int) -> str:
    """The key under which a table's copy remembers what a space gives."""
    return f"{place}-{line}-{steps}"


def remembering(slot: str, effects: Sequence[Effect]) -> Patch:
    return {"remembered": {slot: [effect.model_dump(mode="json", exclude_defaults=True) for effect in effects]}}


def branches(effect: Effect) -> Iterator[tuple[str, Effects]]:
    if effect.step in ("demand", *CONDITIONS):
        yield from (("then", effect.then), ("otherwise", effect.otherwise))
    elif effect.step == "end-early":
        yield "then", tuple(it for it in effect.then if it.step != "travel")
    yield from ((OPTION + name, option) for name, option in effect.options.items())


def with_branch(effect: Effect, branch: str, effects: Effects) -> Effect:
    if branch.startswith(OPTION):
        return effect.model_copy(update={"options": effect.options | {branch.removeprefix(OPTION): effects}})
    # Nothing can follow the journey to the next place, so it stays last and out of reach.
    travel = [it for it in effect.then if it.step == "travel" and effect.step == "end-early"]
    return effect.model_copy(update={branch: (*effects, *travel)})


def as_known(facts: Facts, name: str) -> Effects:
    """All that the copy says of an event or a card, with the parts that were read in play filled in."""
    return _filled_in(facts, facts.remembered.get(name, facts.events.get(name, UNREAD)), (name,))


def _filled_in(facts: Facts, effects: Effects, within: tuple[str, ...]) -> Effects:
    filled: list[Effect] = []
    for effect in effects:
        if effect.step == "ask" and effect.who == "self" and effect.name in facts.remembered.keys() - within:
            filled += _filled_in(facts, facts.remembered[effect.name], (*within, effect.name))
            continue
        for name, branch in branches(effect):
            effect = with_branch(effect, name, _filled_in(facts, branch, within))
        filled.append(effect)
    return tuple(filled)


def unconfirmed(facts: Facts, frame: Frame) -> bool:
    """The frame comes from a board that we could not check against a printed copy."""
    kind, _, name = frame.source.partition(".")
    return kind == "event" and any(name in board.events and not board.confirmed for board in facts.boards.values())
