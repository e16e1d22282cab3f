"""Which abilities act, when and in what order, and what they do to the units that fight."""

from collections.abc import Iterator

from referee.games.thrones.model.forces import ROLES, Forces, Role, other
from referee.games.thrones.model.units import KINDS, Units, minus, plus
from referee.text import Text, say
from rulebook.thrones.cards import Ability, Effect, HouseCard, Moment
from rulebook.thrones.units import UnitKind

# What these do is part of the sums. Every other effect is carried out as a step of its own.
SUMS: frozenset[Effect] = frozenset(
    {
        "cancel-ability",
        "cancel-strength",
        "add-strength",
        "add-swords",
        "add-fortifications",
        "unit-bonus",
        "double-defence",
        "silence-support",
        "block-blade",
    }
)
# The fields of an ability that each effect reads, beside `only`. Those with `when` can act at any moment.
FIELDS: dict[Effect, tuple[str, ...]] = {
    "add-strength": ("amount",),
    "add-swords": ("amount",),
    "add-fortifications": ("amount",),
    "unit-bonus": ("amount", "unit"),
    "spend-power": (),
    "double-defence": (),
    "cancel-ability": (),
    "cancel-strength": (),
    "silence-support": ("unit",),
    "block-blade": (),
    "remove-defence": ("when", "optional"),
    "destroy-unit": ("when", "optional", "unit"),
    "upgrade-footman": ("when", "optional"),
    "gain-power": ("when", "amount"),
    "recover-card": ("when", "optional"),
    "discard-card": ("when", "optional", "amount"),
    "remove-order": ("when", "optional", "orders", "reach"),
    "take-token": ("when", "optional"),
    "march-again": ("optional",),
    "by-hand": ("when",),
}
BASE_RULES: dict[Effect, str] = {
    "cancel-ability": "thrones.house-cards.queen-of-thorns",
    "cancel-strength": "thrones.house-cards.balon",
    "add-swords": "thrones.house-cards.obara",
    "unit-bonus": "thrones.house-cards.unit-bonus",
    "double-defence": "thrones.house-cards.catelyn",
    "silence-support": "thrones.house-cards.salladhor",
    "remove-defence": "thrones.house-cards.brienne",
    "gain-power": "thrones.house-cards.jaime",
    "recover-card": "thrones.house-cards.luwin",
    "discard-card": "thrones.house-cards.melisandre",
    "take-token": "thrones.house-cards.doran",
}
NEW_ABILITIES = "thrones.house-cards.new-abilities"


def rule_of(card: HouseCard, ability: Ability) -> str:
    """The rule that explains an ability."""
    if ability.does == "spend-power":
        return "thrones.house-cards.tywin"
    if card.set == "new":
        return NEW_ABILITIES
    match ability.does:
        case "destroy-unit":
            return "thrones.house-cards.arianne" if ability.when == "loss" else "thrones.house-cards.loras"
        case "upgrade-footman":
            return "thrones.house-cards.renly" if ability.when == "win" else "thrones.house-cards.ellaria"
        case "remove-order":
            return "thrones.house-cards.asha" if ability.reach == "adjacent" else "thrones.house-cards.cersei"
    return BASE_RULES.get(ability.does, NEW_ABILITIES)


def in_order(forces: Forces) -> tuple[Role, Role]:
    """Of two abilities that act at the same moment, that of the house higher on Fiefdoms goes first."""
    return ("defender", "attacker") if 0 < forces.defender.fiefdoms < forces.attacker.fiefdoms else ROLES


def cancelled(forces: Forces, role: Role) -> bool:
    if not _cancels(forces, other(role)):
        return False
    return not _cancels(forces, role) or in_order(forces)[0] != role


def live(forces: Forces, role: Role) -> list[Ability]:
    """The abilities of a side's card that are not cancelled and whose conditions hold."""
    printed = _printed(forces, role)
    return printed if printed and not cancelled(forces, role) else []


def having(forces: Forces, role: Role, effect: Effect) -> list[Ability]:
    return [ability for ability in live(forces, role) if ability.does == effect]


def due(forces: Forces, role: Role, moment: Moment) -> list[Ability]:
    """The abilities to be carried out at a moment."""
    return [ability for ability in live(forces, role) if ability.does not in SUMS and moment_of(ability) == moment]


def moment_of(ability: Ability) -> Moment:
    """What changes the sums can only act at the reveal, and only a winner can march on."""
    if "when" in FIELDS[ability.does]:
        return ability.when
    return "win" if ability.does == "march-again" else "reveal"


def victims(ability: Ability, units: Units) -> list[UnitKind]:
    """The kinds of unit that an ability may destroy, among those that fight."""
    return [kind for kind in KINDS if kind in units and ability.unit in (None, kind)]


def can_upgrade(units: Units, spare_knights: int) -> bool:
    return "footman" in units and spare_knights > 0


def upgraded(units: Units) -> Units:
    return plus(minus(units, {"footman": 1}), {"knight": 1})


def carry_out(forces: Forces, role: Role, ability: Ability) -> Iterator[Forces]:
    """Each battle that an ability can lead to, where its owner makes use of it."""
    own, theirs = forces.side(role), forces.side(other(role))
    if ability.does == "destroy-unit" and (kinds := victims(ability, theirs.units)):
        for kind in kinds:
            yield forces.change(other(role), units=minus(theirs.units, {kind: 1}), slain=plus(theirs.slain, {kind: 1}))
    elif ability.does == "upgrade-footman" and can_upgrade(own.units, own.spare_knights):
        yield forces.change(role, units=upgraded(own.units), spare_knights=own.spare_knights - 1)
    elif ability.does == "remove-defence" and role == "attacker":
        yield forces.change("defender", order=0)
    else:
        yield forces


def left_out(forces: Forces) -> Iterator[Text]:
    """The abilities that could change the result, and that `carry_out` cannot follow with no board."""
    for role in ROLES:
        played, theirs = forces.side(role).played, forces.side(other(role))
        if played is None or forces.neutral or cancelled(forces, role):
            continue
        buys = bool(having(forces, role, "spend-power"))
        matters: dict[Effect, bool] = {
            "remove-order": bool(theirs.support or (role == "attacker" and theirs.order)),
            "take-token": theirs.blade,
            "gain-power": buys,
            "discard-card": buys,
        }
        for ability in due(forces, role, "reveal"):
            if matters.get(ability.does):
                yield say("thrones.outlook.left-out", card=played.name, ability=describe(ability))
        asks_throne = any(ability.only == "behind-on-throne" for ability in played.card.abilities)
        if asks_throne and not (theirs.throne and forces.side(role).throne):
            yield say("thrones.outlook.no-throne", card=played.name)


def describe(ability: Ability) -> Text:
    """An ability in words, such as "On a win: it gains 2 power"."""
    text = _effect_in_words(ability)
    if ability.optional:
        text = say("thrones.ability.optional", effect=text)
    if ability.only:
        text = say(f"thrones.ability.only.{ability.only}", effect=text)
    moment = moment_of(ability)
    return text if moment == "reveal" else say(f"thrones.ability.when.{moment}", effect=text)


def _effect_in_words(ability: Ability) -> Text:
    key = f"thrones.ability.{ability.does}"
    if ability.does == "remove-order":
        kinds = [say(f"thrones.ability.order.{kind}") for kind in ability.orders]
        return say(f"{key}.{ability.reach}" + (".kinds" if kinds else ""), kinds=kinds)
    if ability.unit and "unit" in FIELDS[ability.does]:
        return say(f"{key}.{ability.unit}", count=ability.amount)
    return say(key, count=ability.amount)


def _printed(forces: Forces, role: Role) -> list[Ability]:
    played = forces.side(role).played
    if played is None or forces.neutral:
        return []
    return [ability for ability in played.card.abilities if _holds(forces, role, ability)]


def _cancels(forces: Forces, role: Role) -> bool:
    return any(ability.does == "cancel-ability" for ability in _printed(forces, role))


def _holds(forces: Forces, role: Role, ability: Ability) -> bool:
    if ability.only == "behind-on-throne":
        return 0 < forces.side(other(role)).throne < forces.side(role).throne
    return ability.only is None or (ability.only == "attacking") == (role == "attacker")
