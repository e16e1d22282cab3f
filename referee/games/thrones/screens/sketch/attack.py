"""An attack on the sketch opens the battle calculator, filled in from the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pydantic import Field

from referee.core.model import Count, Model
from referee.games.thrones import calculators
from referee.games.thrones.model.forces import Role
from referee.games.thrones.model.ids import AreaId, area_name, house_name, name_of
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.situation import Situation
from referee.games.thrones.model.units import Units
from referee.games.thrones.queries.asking import can_march
from referee.games.thrones.queries.attacks import after_marching, after_neutral_force, situation_of, supporter_in
from referee.games.thrones.queries.battle import expected_support, supporters
from referee.games.thrones.queries.board import board_of
from referee.games.thrones.queries.cards import cards_offered
from referee.games.thrones.queries.sketches import after_a_march
from referee.games.thrones.screens.calculators.battle import battle_bench
from referee.games.thrones.screens.calculators.battle_form import BattleDraft, BattleForm
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.outlook import OutlookDraft
from referee.games.thrones.screens.widgets import crest
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Children, Node, button, h, note, row


class AttackDraft(Model):
    origin: AreaId = ""
    target: AreaId = ""
    filled: Situation | None = None  # what the board gave the calculator
    backing: dict[AreaId, Role] = Field(default_factory=dict)
    fought: bool = False  # the calculator is done with; the rest is where the table differs from it
    loser: Role | None = None
    hits: Count | None = None
    fallen: Units | None = None
    retreat: AreaId | None = None
    lost_on_the_way: Units | None = None


@dataclass(frozen=True)
class Attack:
    editor: Editor
    slot: Slot[AttackDraft]
    joined: Position
    form: BattleForm

    @property
    def draft(self) -> AttackDraft:
        return self.slot.value

    @property
    def winner(self) -> Role | None:
        """By the calculator."""
        winner: Role | None = calculators.battle(self.form.fought).fields["winner"]
        return winner

    def conclude(self, after: Position) -> None:
        self.editor.set(after_a_march(self.editor.position, after))
        self.slot.clear()


def attack_on(editor: Editor) -> Attack | None:
    """The one that was begun, for as long as the board allows it. If its armies change, the calculator follows."""
    facts, position, slot = editor.facts, editor.position, editor.draft(AttackDraft())
    origin, target = slot.value.origin, slot.value.target
    on_the_board = {origin, target} <= board_of(facts, position).areas.keys()
    units = can_march(facts, position, origin, target).units if on_the_board else {}
    joined = after_marching(facts, position, origin, target, units) if units else position
    if joined.battle is None:
        slot.clear()
        return None
    backing = expected_support(facts, joined).backing
    filled = situation_of(facts, joined, backing)
    sums = editor.draft(BattleDraft(situation=filled))
    if slot.value.filled != filled:
        same_attack = slot.value.filled is not None
        slot.update(filled=filled, backing=backing)
        sums.set(BattleDraft(situation=_with_cards_of(sums.value.situation, filled) if same_attack else filled))
    return Attack(editor, slot, joined, BattleForm(sums, facts, joined))


def _with_cards_of(old: Situation, new: Situation) -> Situation:
    return new.but(attacker=new.attacker.but(card=old.attacker.card), defender=new.defender.but(card=old.defender.card))


def calculator(attack: Attack) -> Children:
    editor, joined, battle = attack.editor, attack.joined, battle_of(attack.joined)
    looking = editor.draft(OutlookDraft(three_cards=cards_offered(editor.facts, joined) > 1))
    names = {"house": house_name(battle.attacker.house), "area": area_name(battle.area)}
    assumed = list(_assumed(attack))
    above = (
        h("h2", say("thrones.sketch.attacks", **names)),
        note(say("thrones.sketch.filled-in", things=assumed)) if assumed else None,
        row(_supporters(attack)),
    )
    yield battle_bench(attack.form, looking if joined.options.outlook else None, above)
    back = button("attack:back", say("thrones.sketch.to-the-map"), attack.slot.clear, symbol="back")
    yield h("div.row.spread.t-onward", back, _onward(attack))


def _onward(attack: Attack) -> Node:
    editor, situation = attack.editor, attack.form.situation
    if battle_of(attack.joined).defender:
        go_on = partial(attack.slot.update, fought=True, loser=None, hits=None, fallen=None, retreat=None)
        manned = situation.attacker.units and (situation.defender.units or situation.defender.routed)
        return button("attack:losses", say("thrones.sketch.losses"), go_on if manned else None, look="primary")

    def take() -> None:
        attack.conclude(after_neutral_force(editor.facts, editor.position, attack.joined, attack.form.fought))

    return button(
        "conclude", say("thrones.sketch.conclude"), take if attack.winner == "attacker" else None, look="primary"
    )


def _assumed(attack: Attack) -> Iterator[Text]:
    position, battle = attack.editor.position, battle_of(attack.joined)
    if is_unknown(position, battle.origin):
        yield name_of("order", battle.order)
    if is_unknown(position, battle.area):
        yield say("thrones.sketch.no-defence")
    if battle.defender and "fiefdoms" in attack.editor.sketch.open_tracks:
        yield say("thrones.sketch.start-fiefdoms")


def _supporters(attack: Attack) -> Children:
    """Neighbours whose order is or could be Support."""
    facts, battle = attack.editor.facts, battle_of(attack.joined)
    for one in supporters(facts, attack.joined):
        for role in (role for role in one.sides if role in battle.fighters):
            label = say("thrones.fight.support.backs", area=area_name(one.area), house=house_name(battle.house(role)))
            flip, chosen = partial(_back, attack, one.area, role), _backed(attack, one.area) == role
            words = h("span.t-inline", crest(one.house), label)
            yield button(f"back:{one.area}:{role}", words, flip, look="chip.t-slim", chosen=chosen)


def _backed(attack: Attack, area: str) -> Role | None:
    """As long as the calculator still holds its units."""
    role, units = attack.draft.backing.get(area), attack.joined.areas[area].units
    return role if role and any(one.units == units for one in attack.form.situation.army(role).support) else None


def _back(attack: Attack, area: str, role: Role) -> None:
    form, supporter = attack.form, supporter_in(attack.editor.facts, attack.joined, area)
    backing = {other: side for other, side in attack.draft.backing.items() if _backed(attack, other)}
    if was := backing.pop(area, None):
        support = list(form.situation.army(was).support)
        support.remove(next(one for one in reversed(support) if one.units == supporter.units))
        form.arm(was, support=tuple(support))
    if was != role:
        backing[area] = role
        form.arm(role, support=(*form.situation.army(role).support, supporter))
    attack.slot.update(backing=backing)
