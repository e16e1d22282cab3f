"""One side of the battle calculator. Its controls are named `<role>:<what>`."""

from collections.abc import Callable, Iterable
from functools import partial

from referee.games.thrones.model.forces import Role, other
from referee.games.thrones.model.ids import name_of
from referee.games.thrones.model.situation import DEFENCE_BONUSES, MARCH_MODIFIERS, Supporter
from referee.games.thrones.model.units import KINDS, LAND_KINDS, Units, tidy
from referee.games.thrones.screens.calculators.battle_form import BattleForm
from referee.games.thrones.screens.cards.faces import card_face
from referee.games.thrones.screens.cards.numbers import number_keys
from referee.games.thrones.screens.widgets import unit_symbol
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, Words, button, glyph, h, icon, icon_button, signed_number, stepper
from rulebook.thrones.units import UnitKind

MOST = 20  # of any one thing
MOST_SUPPORTERS = 10
SOURCES = ("land", "sea", "port")


def army_form(form: BattleForm, role: Role) -> Node:
    situation = form.situation
    if role == "defender" and situation.neutral:
        label = say("thrones.cards.strength")
        force = number_keys("neutral", label, situation.neutral, lambda force: form.change(neutral=force), 8, 1)
        title, lines = say("thrones.battle.title.neutral"), [h("div.chips", h("span.caption", label), force)]
    else:
        title, lines = say(f"thrones.battle.title.{role}"), [*_forces(form, role), *_support(form, role)]
        lines += [] if situation.neutral else [*_card(form, role), _tracks(form, role)]
    return h("section.panel.b-army", h("h2.b-narrow-only", title), lines, aria_label=title)


def counter(tap: str, symbol: str, label: Words, value: int, on: Callable[[int], object]) -> Node:
    """A tap on the picture adds one. Its buttons are named `<tap>:more` and `<tap>:less`."""
    more = h(
        "button.button",
        glyph(symbol),
        h("b", value, data_value=tap) if value else icon("plus"),
        tap=f"{tap}:more",
        on=partial(on, min(value + 1, MOST)),
        aria_label=say("thrones.calc.one-more", what=label, count=value),
        title=label,
        data_repeat=True,
    )
    less = partial(on, value - 1) if value else None
    fewer = icon_button(f"{tap}:less", "minus", say("ui.less", what=label), less, repeat=True)
    return h("div.b-counter", more, fewer, data_some=bool(value))


def _line(label: Text, *controls: Child) -> Node:
    return h("div.b-entry", h("span.b-what", label), h("div.b-controls", controls), role="group", aria_label=label)


def _units(tap: str, units: Units, at_sea: bool, on: Callable[[Units], object]) -> Iterable[Node]:
    """Units that do not belong on this ground stay in sight until they are taken away."""

    def count(kind: UnitKind, number: int) -> None:
        on(tidy(units | {kind: number}))

    kinds = [kind for kind in KINDS if kind in units or (kind in LAND_KINDS) != at_sea]
    return [
        counter(f"{tap}:{kind}", unit_symbol(kind), name_of("unit", kind), units.get(kind, 0), partial(count, kind))
        for kind in kinds
    ]


def _forces(form: BattleForm, role: Role) -> Iterable[Node]:
    army, at_sea = form.situation.army(role), form.situation.area.sea
    yield _line(say("thrones.calc.units"), _units(role, army.units, at_sea, lambda units: form.arm(role, units=units)))
    if role == "defender":
        routed = _units("routed", army.routed, at_sea, lambda units: form.arm(role, routed=units))
        yield _line(say("thrones.calc.routed"), routed)
    kind, values = ("march", MARCH_MODIFIERS) if role == "attacker" else ("defence", DEFENCE_BONUSES)
    orders = [
        button(
            f"{role}:order:{value}",
            signed_number(value) if value or role == "attacker" else say("thrones.calc.no-order"),
            partial(form.arm, role, order=value),
            symbol=f"thrones/{kind}" if value or role == "attacker" else "",
            chosen=value == army.order,
            look="b-grows",
        )
        for value in values
    ]
    yield _line(name_of("order-kind", kind), orders)


def _support(form: BattleForm, role: Role) -> Iterable[Node]:
    support = form.situation.army(role).support

    def replace(place: int, *new: Supporter) -> None:
        form.arm(role, support=(*support[:place], *new, *support[place + 1 :]))

    def fresh(source: str) -> Supporter:
        return Supporter.model_validate({"from": source, "units": {} if source == "land" else {"ship": 1}})

    room = len(support) < MOST_SUPPORTERS
    sources = [
        button(
            f"{role}:support:{source}",
            say(f"thrones.calc.from.{source}"),
            partial(replace, len(support), fresh(source)) if room else None,
            symbol="plus",
            look="faint.b-grows",
        )
        for source in SOURCES
    ]
    yield _line(say("thrones.calc.support"), sources)
    for place, supporter in enumerate(support):
        yield _supporter(f"{role}:support:{place + 1}", supporter, partial(replace, place))


def _supporter(tap: str, supporter: Supporter, replace: Callable[..., None]) -> Node:
    source = say(f"thrones.calc.support.{supporter.place}")
    at_sea = supporter.place != "land"
    star = h(
        "button.button.square",
        glyph("thrones/star", size="t-bare.small"),
        tap=f"{tap}:star",
        on=partial(replace, supporter.but(order=int(not supporter.order))),
        aria_label=say("thrones.fight.support.star"),
        aria_pressed=str(bool(supporter.order)).lower(),
    )
    return h(
        "div.b-controls.b-ally",
        h("span.b-what.grows", source) if at_sea else None,
        _units(tap, supporter.units, at_sea, lambda units: replace(supporter.but(units=units))),
        star,
        icon_button(f"{tap}:remove", "close", say("thrones.calc.support.remove"), replace),
        role="group",
        aria_label=source,
    )


def _card(form: BattleForm, role: Role) -> Iterable[Node]:
    card = form.card(role)

    def setter(field: str) -> Callable[[int], None]:
        return lambda number: form.write_on_card(role, **{field: number})

    def strength(number: int) -> None:
        form.write_on_card(role, strength=None if number == card.strength else number)

    if card.name is None:
        by_name = button(
            f"{role}:by-name", say("thrones.calc.by-name"), partial(form.slot.update, naming=role), look="b-grows"
        )
        keys = number_keys(f"{role}:card", say("thrones.cards.strength"), card.strength, strength, 3)
        yield _line(say("thrones.calc.card"), keys, by_name)
        symbols = {"swords": "thrones/sword", "fortifications": "thrones/fortification-icon"}
        counters = [
            counter(f"{role}:{key}", symbol, say(f"thrones.cards.{key}.label"), getattr(card, key) or 0, setter(key))
            for key, symbol in symbols.items()
        ]
        yield _line(say("thrones.calc.icons"), counters)
        return
    printed = card.played().card
    remove = icon_button(f"{role}:no-card", "close", say("thrones.calc.no-card"), partial(form.arm, role, card=None))
    yield _line(say("thrones.calc.card"), h("div.b-line.grows", card_face(card.name, printed), remove))
    effects = {ability.does for ability in printed.abilities}
    if "spend-power" in effects:
        yield stepper(f"{role}:spent", say("thrones.fight.power"), card.spent, setter("spent"), high=MOST)
    if "by-hand" in effects:
        label = say("thrones.fight.by-hand.strength")
        yield stepper(f"{role}:by-hand", label, card.by_hand, setter("by_hand"), low=-MOST, high=MOST, signed=True)


def _tracks(form: BattleForm, role: Role) -> Node:
    army = form.situation.army(role)
    use = partial(form.arm, role, blade=not army.blade)
    blade = button(
        f"{role}:blade", say("thrones.calc.blade"), use, symbol="thrones/blade", chosen=army.blade, look="b-grows"
    )
    return _line(say("thrones.calc.tracks"), _places(form, role), blade)


def _places(form: BattleForm, role: Role) -> Children:
    """Only which side is higher matters, and on the Iron Throne track only for a few cards."""
    armies = (form.situation.attacker, form.situation.defender)
    conditions = [ability.only for army in armies if army.chosen for ability in army.chosen.abilities or ()]
    for track in ("fiefdoms", "throne") if "behind-on-throne" in conditions else ("fiefdoms",):
        higher = getattr(form.situation.army(role), track) == 1
        rank = partial(_rank, form, track, role, higher=not higher)
        yield button(f"{role}:{track}", say(f"thrones.calc.higher.{track}"), rank, chosen=higher, look="b-grows")


def _rank(form: BattleForm, track: str, role: Role, *, higher: bool) -> None:
    form.arm(role, **{track: 1 if higher else None})
    form.arm(other(role), **{track: 2 if higher else None})
