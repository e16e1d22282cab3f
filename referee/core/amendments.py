"""How one set of a game's facts differs from another, in words: for the log, and for My copy.

A field is called by the message `fact.<game>.<field>`; one that only holds other things needs none.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial, reduce
from typing import Any, get_args

from pydantic import BaseModel

from referee.core.game import AnyGame
from referee.text import Text, catalog, say
from rulebook.schema import Named

EVIDENCE = ("evidence", "icon_evidence", "unconfirmed")  # these follow a value, and matter only where it stays


@dataclass(frozen=True)
class Amendment:
    path: tuple[str, ...]  # as in a patch
    text: Text


@dataclass(frozen=True)
class Place:
    """Somewhere inside the facts."""

    title: str
    path: tuple[str, ...] = ()
    labels: tuple[Text | str, ...] = ()
    prefixes: tuple[str, ...] = ()  # of the messages that name the ids in this field
    in_words: Callable[..., Text | None] = lambda *_: None  # the game's, for a list of records

    def into(self, step: str, label: Text | str | None) -> "Place":
        return replace(self, path=(*self.path, step), labels=(*self.labels, label) if label else self.labels)

    def name(self, thing: str) -> Text | None:
        keys = (*(f"{prefix}.{thing}" for prefix in self.prefixes), _names(self.title).get(thing))
        return next((say(key) for key in keys if key and key in catalog("en")), None)

    def spelled_out(self, key: str) -> Text | str:
        """A key made of several ids, as `bree-hiding-3`."""
        return _within([self.name(part) or part for part in key.split("-")])

    def says(self, key: str, **values: Any) -> Amendment:
        return Amendment(self.path, say(key, what=_within(self.labels or self.path), **values))


def amendments(game: AnyGame, before: BaseModel, after: BaseModel) -> list[Amendment]:
    return list(_compare(Place(game.id, in_words=partial(game.list_in_words, after)), before, after))


def place_name(title: str, path: Sequence[str]) -> Text:
    """The area, house or hobbit that a place in a position is about."""
    named = Place(title).name(path[1]) if path[1:] else None
    return named or say("fact.step" if path[0] == "stack" else "fact.position")


def _compare(place: Place, old: Any, new: Any) -> Iterator[Amendment]:
    if old is new or old == new:
        return
    if isinstance(old, BaseModel) and isinstance(new, BaseModel):
        yield from _fields(place, old, new)
    elif isinstance(old, dict) or isinstance(new, dict):
        yield from _entries(place, old or {}, new or {})
    elif new is None:
        yield place.says("fact.removed")
    elif isinstance(new, BaseModel):
        yield place.says("fact.added")
    elif isinstance(new, tuple):
        yield from _listed(place, old or (), new)
    elif old is None or old == "":
        yield place.says("fact.is", value=_value(place, new))
    else:
        yield place.says("fact.was", value=_value(place, new), old=_value(place, old))


def _fields(place: Place, old: BaseModel, new: BaseModel) -> list[Amendment]:
    found: list[Amendment] = []
    checked: list[Amendment] = []
    for field, about in type(new).model_fields.items():
        was, now, key = getattr(old, field), getattr(new, field), f"fact.{place.title}.{field}"
        if field in EVIDENCE:
            checked += [place.into(field, None).says("fact.checked")] if was != now else []
        else:
            label = say(key) if key in catalog("en") else None if isinstance(now, dict) else field
            prefixes = (key, *_prefixes((about.annotation, *about.metadata)))
            found += _compare(replace(place.into(field, label), prefixes=prefixes), was, now)
    return found or checked


def _entries(place: Place, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Amendment]:
    for key in new | old:
        was, now = old.get(key), new.get(key)
        if was != now:
            label = getattr(now, "name", None) or place.name(key)  # the players may have named it
            if label is None and _are_ids(now or was):  # a key that only repeats its value
                yield from _listed(place.into(key, None), was or (), now or ())
            else:
                yield from _compare(place.into(key, label or place.spelled_out(key)), was, now)


def _are_ids(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and all(isinstance(item, str) for item in value)


def _listed(place: Place, old: tuple[Any, ...], new: tuple[Any, ...]) -> Iterator[Amendment]:
    if any(isinstance(item, BaseModel) for item in (*old, *new)) or not (old or new):
        words = place.in_words(place.path, old, new)
        yield place.says("fact.is", value=words) if words else place.says("fact.read")
        return
    come, gone = [item for item in new if item not in old], [item for item in old if item not in new]
    if not old or bool(come) == bool(gone) or isinstance(old[0], int):
        yield place.says("fact.is", value=[_value(place, item) for item in new] or say("fact.none"))
    else:
        yield place.says("fact.gains" if come else "fact.loses", value=[_value(place, item) for item in come or gone])


def _value(place: Place, value: object) -> Text | str | int:
    if isinstance(value, bool):
        return say("fact.yes" if value else "fact.no")
    if isinstance(value, int):
        return value
    is_id = place.path[-1] != "name"
    return (is_id and place.name(str(value))) or str(value) or say("fact.none")


def _within(labels: Sequence[Text | str]) -> Text | str:
    return reduce(lambda outer, inner: say("fact.within", outer=outer, inner=inner), labels)


def _prefixes(annotations: tuple[Any, ...]) -> Iterator[str]:
    for annotation in annotations:
        yield from [annotation.prefix] if isinstance(annotation, Named) else _prefixes(get_args(annotation))


@cache
def _names(title: str) -> dict[str, str]:
    """For an id whose kind the schema does not give: the shortest of its messages `<game>.<kind>.<id>`."""
    bare = {key: words for key, words in catalog("en").items() if isinstance(words, str) and "{" not in words}
    keys = [key for key in bare if key.startswith(f"{title}.") and key.count(".") == 2]
    return {key.rpartition(".")[2]: key for key in sorted(keys, key=lambda key: -len(bare[key]))}
