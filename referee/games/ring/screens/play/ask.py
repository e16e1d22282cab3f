"""The open question's choices. Most are a list of buttons; the frequent and the crowded have a layout of their own."""

from collections.abc import Callable
from functools import partial

from referee.core.model import Model
from referee.games.ring.model.entries import (
    Accept,
    Decline,
    EndTurn,
    Give,
    Pay,
    Play,
    RevealTile,
    SauronCard,
    SauronSymbol,
)
from referee.games.ring.model.ids import COLOURS, named
from referee.games.ring.model.position import Position
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.queries.play import tile_detours
from referee.games.ring.screens.play import just_now
from referee.games.ring.screens.play.choices import Retapped, by_group, control, pictured, worded
from referee.games.ring.screens.widgets import RingView, pawn, tray, without
from referee.text import say
from referee.ui.kit import Child, Children, Node, button, glyph, h, heading, icon, row, toggle, unconfirmed
from referee.ui.kit.things import THING

Groups = dict[str, list[Choice]]
RIDER = "black-rider"
FEW_TILES = FEW_WORDS = 6
FEW_FEATURES, MANY_FEATURES, MOST_FEATURES = 8, 13, 21
ROW_OF_FEATURES, ROW_OF_ACTIONS = 5, 3
NAMED_SOURCES = ("tile", "symbol", "foe")  # a bare "Fighting" would not say what it is
SOURCES_WITH_A_CARD = ("ring.event.", "ring.tile.", "ring.card.", "ring.foe.")


class Rejecting(Model):
    """It outlasts a card or a fight that comes between, but not the tile that is being drawn."""

    draw: str = ""


class PaletteTab(Model):
    """It outlasts each effect that is entered, but not the card that is being read."""

    reading: str = ""
    group: str = "effect-self"


def reject(view: RingView, on: bool) -> None:
    view.device.keep(Rejecting()).update(draw=_draw(view) if on else "")


def _draw(view: RingView) -> str:
    return f"{view.scope}/{view.position.turn}/{sum(view.position.tiles.values())}"


def show_palette(view: RingView, group: str) -> None:
    view.device.keep(PaletteTab()).set(PaletteTab(reading=_reading(view), group=group))


def _reading(view: RingView) -> str:
    now = view.position
    return f"{view.scope}/{now.turn}/{now.top.source}/{now.top.name}"


def context(asked: Question, now: Position) -> Node | None:
    if not asked.explanation and not (asked.source and asked.step not in ("tile", "action")):
        return None
    kind = now.top.source.partition(".")[0]
    cause = say(f"ring.ui.source.{kind}", name=asked.source) if asked.source and kind in NAMED_SOURCES else asked.source
    has_card = asked.source and asked.source.key.startswith(SOURCES_WITH_A_CARD)
    tap = THING + asked.source.key if asked.source and has_card else ""
    source = h("b", cause, unconfirmed() if asked.unconfirmed else None, tap=tap) if cause else None
    return h("p.ring-context", source, asked.explanation, data_danger=asked.danger)


def answers(view: RingView, asked: Question) -> Children:
    groups = by_group(asked.choices)
    if layout := LAYOUTS.get(asked.step) if groups else None:
        yield from layout(view, groups)
    for group, choices in groups.items():
        alone = not layout and len(groups) == 1 and len(choices) <= FEW_WORDS
        yield GROUPS.get(group, partial(_worded, look="large" if alone else ""))(view, choices)


# A step's layout takes the groups that it draws out of `groups`.


def _tiles(view: RingView, groups: Groups) -> Children:
    activities, others, rejections = (groups.pop(group, []) for group in ("activity-tile", "tile", "reject"))
    rejecting = view.device.keep(Rejecting()).value.draw == _draw(view)
    if rejections and rejecting:
        activities, others = rejections[: len(activities)], rejections[len(activities) :]
    look = "rejecting" if rejecting else ""
    yield tray(f"activities.{look}", [pictured(view, choice) for choice in activities])
    if not rejecting and (detours := tile_detours(view.facts, view.position)):
        yield h("p.note.ring-hint", say("ring.ui.detour-hint"))
        yield tray("detours", [_detour(view, choice) for choice in detours])
    buttons = [pictured(view, choice) for choice in others]
    if rejections:
        label = say("ring.ui.reject" if any(choice.legal for choice in rejections) else "ring.ui.reject.not-again")
        buttons.append(toggle("rejecting", label, rejecting, partial(reject, view)))
    yield tray(f"signs.{'' if len(others) > FEW_TILES else 'few'}.{look}", buttons)


def _detour(view: RingView, choice: Choice) -> Node:
    """An activity tile whose line is missing or complete, with the line that moves in its place."""
    assert isinstance(choice.entry, RevealTile)
    tile = glyph(f"ring/{view.facts.tiles[choice.entry.tile].glyph}")
    return control(view, choice, "", tile, icon("next"), glyph(f"ring/{choice.glyph}"), named=True)


def _action(view: RingView, groups: Groups) -> Children:
    """The more feature cards are about, the less room everything gets."""
    features = [
        _feature_card(view, choice, colour)
        for colour in COLOURS
        for choice in sorted(groups.pop(f"{colour}-feature", []), key=lambda it: view.device.words(it.label))
    ]
    count, others = len(features), groups.pop("action", [])
    crowded = count >= MANY_FEATURES or (count > ROW_OF_FEATURES and len(others) > ROW_OF_ACTIONS)
    room = "packed.tight" if count >= MOST_FEATURES else "tight" if crowded else ""
    actions = [worded(view, it, "primary" if isinstance(it.entry, EndTurn) else "") for it in others]
    trays = [tray("features", features), tray("actions.many" if len(actions) > 2 else "actions", actions)]
    yield h(
        f"div.column.ring-action.{'airy' if count <= FEW_FEATURES and len(actions) <= 2 else room}",
        [_suit(view, colour, groups.pop(colour, [])) for colour in COLOURS],
        None if room else h("p.note.ring-hint", say("ring.ui.wild-hint")),
        reversed(trays) if count >= MOST_FEATURES else trays,  # if anything has to scroll, it is not the actions
    )


def _suit(view: RingView, colour: str, choices: list[Choice]) -> Node:
    cards = [_hobbit_card(view, choice, colour) for choice in choices]
    label = named("choices", colour)
    return h("div.ring-suit", h("span.caption", named("ui.colour", colour)), cards, role="group", aria_label=label)


def _hobbit_card(view: RingView, choice: Choice, colour: str) -> Node:
    return control(view, choice, f"ring-card.{colour}", glyph(f"ring/{choice.glyph}"), h("span.label", choice.label))


def _feature_card(view: RingView, choice: Choice, colour: str) -> Node:
    assert isinstance(choice.entry, Play)
    signs = [glyph(f"ring/{choice.glyph}")] * view.facts.cards[choice.entry.card].count
    about = h("span.unseen", named("ui.colour", colour), ", ", choice.detail)
    return control(view, choice, f"ring-card.{colour}", h("span.label", choice.label), h("span.pips", signs), about)


def _palette(view: RingView, groups: Groups) -> Children:
    effects = {group: groups.pop(group) for group in list(groups) if group.startswith("effect-")}
    tab = view.device.keep(PaletteTab()).value
    shown = tab.group if tab.reading == _reading(view) and tab.group in effects else "effect-self"
    tabs = [
        button(
            f"palette:{group}",
            named("hobbit", choices[0].hobbit) if choices[0].hobbit else named("ui", group),
            partial(show_palette, view, group),
            chosen=group == shown,
        )
        for group, choices in effects.items()
    ]
    yield tray("tabs", tabs)
    yield _signs(view, effects[shown])
    yield _finish(view, groups.pop("answer", []))


def _activation(view: RingView, groups: Groups) -> Children:
    """The symbols come first, so that they stay under the finger while a card is tapped in."""
    symbols = groups.pop("symbol", [])
    yield _signs(view, [choice for choice in symbols if choice.glyph != RIDER])
    yield tray("rides", [_sauron_card(view, choice) for choice in symbols if choice.glyph == RIDER])
    yield tray("actions", [worded(view, choice) for choice in groups.pop("sauron", [])])
    yield _retapped(view)
    yield _finish(view, groups.pop("answer", []))
    if seen := groups.pop("remembered", None):
        yield heading(named("choices", "remembered"))
        yield tray("seen", [_sauron_card(view, choice) for choice in seen])


def _retapped(view: RingView) -> Node | None:
    slot = view.draft(Retapped())
    symbols = slot.value.symbols or ()
    buttons = [
        button(
            f"take-off:{place}",
            named("sign", name),
            partial(slot.update, symbols=without(symbols, place)),
            symbol="close",
            chosen=True,
        )
        for place, name in enumerate(symbols)
    ]
    return tray("actions", buttons) if buttons else None


def _sauron_card(view: RingView, choice: Choice) -> Node:
    """By its symbols, as the card itself shows them. A Nazgûl card has a text instead."""
    entry = choice.entry
    if not isinstance(entry, SauronCard | SauronSymbol):
        return worded(view, choice)
    face: list[Child] = []
    for name in entry.symbols if isinstance(entry, SauronCard) else [entry.symbol]:
        if symbol := view.facts.sauron_symbols.get(name):
            spaces = sum(effect.count for effect in symbol.effects) if symbol.glyph == RIDER else None
            face += [glyph(f"ring/{symbol.glyph}"), spaces]
    return control(view, choice, "ring-signs", face, named=True)


def _finish(view: RingView, choices: list[Choice]) -> Node:
    """The end of a card that is being tapped in: first as it is, then to be remembered."""
    begun = view.position.top.then or view.position.top.picked or view.draft(Retapped()).value.symbols
    return tray("actions", [worded(view, it, "primary" if begun and not it.entry.facts else "") for it in choices])


def _last_chance(view: RingView, groups: Groups) -> Children:
    yield _worded(view, groups.pop("answer", []))
    if rescues := groups.pop("rescue", None):
        yield heading(named("choices", "rescue"))
        yield just_now.rescues(view, rescues)


def _worded(view: RingView, choices: list[Choice], look: str = "") -> Node:
    looks = {Accept: "danger", Decline: "ring-decline"}
    return tray(f"words.{look}", [worded(view, choice, looks.get(type(choice.entry), "")) for choice in choices])


def _signs(view: RingView, choices: list[Choice]) -> Node:
    return tray("signs", [pictured(view, choice) for choice in choices])


def _large(view: RingView, choices: list[Choice]) -> Node:
    return tray("faces" if len(choices) > 4 else "activities", [pictured(view, choice) for choice in choices])


def _foes(view: RingView, choices: list[Choice]) -> Node:
    in_order = sorted(choices, key=lambda choice: view.device.words(choice.label))
    return tray("names", [control(view, choice, "", choice.label) for choice in in_order])


def _each(view: RingView, choices: list[Choice]) -> Child:
    hobbits = dict.fromkeys(choice.hobbit for choice in choices if choice.hobbit)
    rows = [
        h("div.ring-each", pawn(hobbit), row([_share(view, it) for it in choices if it.hobbit == hobbit]))
        for hobbit in hobbits
    ]
    return h("div.ring-rows", rows, role="group", aria_label=named("choices", "each"))


def _share(view: RingView, choice: Choice) -> Node:
    if isinstance(choice.entry, Give):
        return control(view, choice, "ring-share", choice.entry.count, glyph(f"ring/{choice.glyph}"), named=True)
    look = "grows" if isinstance(choice.entry, Pay) else "ring-decline.grows"
    if not view.position.top.cost:
        return control(view, choice, look, choice.label)
    # The row already names its hobbit.
    using = [named("card", card) for card in choice.entry.using] if isinstance(choice.entry, Pay) else None
    key = "ring.ui.pays-not" if using is None else "ring.ui.pays-with" if using else "ring.ui.pays"
    return control(view, choice, look, say(key, cards=using or ()), named=True)


LAYOUTS: dict[str, Callable[[RingView, Groups], Children]] = {
    "tile": _tiles,
    "action": _action,
    "read": _palette,
    "minor-activation": _activation,
    "activation": _activation,
    "pause": _last_chance,
}
GROUPS: dict[str, Callable[[RingView, list[Choice]], Child]] = {
    "face": _large,
    "line": _large,
    "foe": _foes,
    "each": _each,
}
