"""After the calculator: who has lost, what falls, and where the rest may retreat."""

from collections.abc import Callable, Sequence
from functools import partial

from referee.games.thrones.model.forces import ROLES, Role, other
from referee.games.thrones.model.ids import area_name, house_name
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import Units, in_words, size
from referee.games.thrones.queries import attacks
from referee.games.thrones.queries.asking import supply_premise
from referee.games.thrones.queries.board import board_of
from referee.games.thrones.queries.defeat import casualty_choices, escape_to
from referee.games.thrones.screens.scene import Light, Scene
from referee.games.thrones.screens.sketch.answers import legs, places, taken_for_granted, verdict
from referee.games.thrones.screens.sketch.attack import Attack
from referee.games.thrones.screens.widgets import crest, each_unit
from referee.text import Text, say
from referee.ui.kit import (
    Child,
    Children,
    Node,
    button,
    chips,
    findings,
    h,
    icon_button,
    note,
    number_picker,
    rule_link,
)


def aftermath(attack: Attack) -> Scene:
    editor, draft, situation = attack.editor, attack.draft, attack.form.fought
    facts, battle = editor.facts, battle_of(attack.joined)
    loser = draft.loser or other(attack.winner or "attacker")
    hits = attacks.swords_cost(situation, other(loser)) if draft.hits is None else draft.hits
    beaten = attacks.decided(facts, editor.position, attack.joined, situation, other(loser), hits)
    choices = casualty_choices(beaten)
    fallen = draft.fallen if draft.fallen in choices else choices[0]
    position = attacks.after_casualties(facts, beaten, fallen)
    answers = attacks.retreats_from(facts, position)
    lit: dict[str, Light] = {
        area: "open" if answer.verdict else "maybe" if answer.verdict is None else "wrong"
        for area, answer in answers.items()
    }
    legal = [area for area, light in lit.items() if light != "wrong"]
    asked = draft.retreat if answers and draft.retreat in board_of(facts, position).areas else None
    to = asked if asked in legal else legal[0] if len(legal) == 1 and not asked else None

    def tapped(area: str) -> None:
        attack.slot.update(retreat=None if area == asked else area)

    lights: dict[str, Light] = {area: lit[area] for area in legal} | {battle.area: "hostile"}
    ruling: Child = note(say("thrones.sketch.why")) if answers else None
    if asked:
        answer = attacks.can_retreat(facts, position, asked)
        lights[asked], ruling = "chosen" if asked == to else "wrong", (h("b", answer.question), verdict(answer))
    elif to:
        ruling = findings(answers[to].caveats), ruling
    by_hand = list(attacks.left_to_the_table(situation, other(loser)))
    retreat = (
        h("h2", attacks.who_retreats(position)),
        places(editor, position, lit, tapped),
        findings(attacks.destroyed_anyway(facts, position)),
        ruling,
        _conclusion(attack, position, to, possible=bool(to) or not legal),
        note(say("thrones.sketch.by-hand"), [(" ", line) for line in by_hand]) if by_hand else None,
    )
    premises = taken_for_granted(editor, [supply_premise(position, battle.house(loser))])
    arrows = legs(answers[area] for area in ([to] if to else legal))
    dock = _outcome(attack, beaten, loser, fallen)
    ask = h("div.column", retreat), premises
    return Scene(ask, dock, lights=lights, on_area=tapped, focus=battle.area, arrows=arrows, shown=position)


def _outcome(attack: Attack, beaten: Position, loser: Role, fallen: Units) -> Children:
    slot, battle = attack.slot, battle_of(beaten)
    sides = [
        button(
            f"loser:{role}",
            h(
                "span.t-inline",
                crest(battle.house(role)),
                say("thrones.sketch.loses", house=house_name(battle.house(role))),
            ),
            partial(slot.update, loser=role, hits=None, retreat=None),
            chosen=role == loser,
            look="t-slim",
        )
        for role in ROLES
    ]
    back = icon_button("attack:sums", "back", say("thrones.calc.battle"), partial(slot.update, fought=False))
    yield h("div.t-losers", back, sides)
    most = attacks.most_casualties(beaten)
    hits = number_picker(
        "hits", say("thrones.sketch.hits"), range(most + 1), size(fallen), lambda hits: slot.update(hits=hits)
    )
    yield h("div.t-with-rule", h("div.grows", hits), rule_link("thrones.casualties.swords"))
    yield _units(
        "fallen",
        say("thrones.sketch.fallen"),
        casualty_choices(beaten),
        fallen,
        lambda units: slot.update(fallen=units),
    )


def _conclusion(attack: Attack, position: Position, to: str | None, *, possible: bool) -> Children:
    facts, wished = attack.editor.facts, attack.draft.lost_on_the_way
    choices = escape_to(facts, position, to).losses if to else [{}]
    lost = wished if wished in choices else choices[0]
    if to:
        label = say("thrones.fight.retreat.losses", area=area_name(to), count=size(lost))
        yield _units("lose", label, choices, lost, lambda units: attack.slot.update(lost_on_the_way=units))

    def conclude() -> None:
        attack.conclude(attacks.after_battle(facts, position, to, lost))

    yield h(
        "div.row.fill",
        button("attack:back", say("thrones.sketch.leave-it"), attack.slot.clear),
        button("conclude", say("thrones.sketch.conclude"), conclude if possible else None, look="primary"),
    )


def _units(
    tap: str, label: Text, choices: Sequence[Units], chosen: Units, on: Callable[[Units], object]
) -> Node | None:
    """Each choice is named by its units, as `<tap>:footman+knight`."""
    named = {"+".join(each_unit(units)): units for units in choices}
    words = {name: in_words(units) for name, units in named.items()}
    return (
        chips(tap, label, words, ["+".join(each_unit(chosen))], lambda name: on(named[name])) if choices[1:] else None
    )
