"""Once the cards are shown: reading a new one, carrying out their abilities, and the blade."""

from functools import partial

from referee.core.model import Model
from referee.games.thrones.entries import Choice, ReadCards, SkipAbility, UseAbility, UseBlade
from referee.games.thrones.model.ids import house_name
from referee.games.thrones.model.limits import POWER_TOKENS
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import battle_of
from referee.games.thrones.queries.abilities import (
    Act,
    barred_choices,
    choice_in_words,
    may_skip,
    next_ability,
)
from referee.games.thrones.queries.battle import unread
from referee.games.thrones.queries.cards import card_name
from referee.games.thrones.screens.cards.editor import CardDraft, card_editor
from referee.games.thrones.screens.cards.faces import card_button, card_face
from referee.games.thrones.screens.play.battle.score import cards_played, score, verdict
from referee.games.thrones.screens.play.changing import entry_button, was
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, objections_to, unit_symbol
from referee.text import say
from referee.ui.kit import Child, Node, button, fold, h, note, stepper

MOST_BY_HAND = 20


class AmountDraft(Model):
    number: int = 0


def new_card(view: ThronesView) -> Scene:
    card = next(one for one in unread(view.facts, view.position) if view.seat in (None, view.facts.cards[one].house))
    printed = view.facts.cards[card]
    slot = view.draft(CardDraft.begin(card, printed), card)
    save = partial(view.enter, ReadCards(facts=slot.value.patch())) if slot.value.card.known else None
    return Scene(
        ask=(h("div.b-stage", card_editor(slot)), note(say("thrones.fight.new-card.kept"))),
        layout="wide",
        dock=actions(button("card:save", say("thrones.cards.save"), save, look="primary")),
        question=say("thrones.fight.new-card", house=house_name(printed.house)),
    )


def ability(view: ThronesView) -> Scene:
    facts, battle = view.facts, battle_of(view.position)
    act = next_ability(facts, view.position)
    card = battle.fighters[act.role].card or ""

    def use(choice: Choice) -> None:
        view.enter(UseAbility(**dict(choice)))

    choices = act.choices()
    ask: Child = None
    ready, counted = Choice() if choices == [Choice()] else None, view.position
    if act.ability.does in ("spend-power", "by-hand"):
        ask, ready = _amount(view, act)
        counted = act.carry_out(ready)
    elif ready is None:
        ask = h("div.b-cards", [_choice(view, act, choice) for choice in choices])
    others = [_choice(view, act, choice, "faint") for choice in barred_choices(act)]
    why_not = fold(say("thrones.ui.muster.why-not"), h("div.b-cards", others)) if others else None
    objections = objections_to(view.judge(UseAbility(**dict(ready)))) if ready else None
    confirm = ready and button("use-ability", _words(act, ready), partial(use, ready), look="primary")
    skip = entry_button(
        view, "skip-ability", say("thrones.fight.skip"), SkipAbility(), look="" if may_skip(act) else "faint"
    )
    lights: dict[str, Light] = {
        one.area: "maybe" if is_unknown(view.position, one.area) else "open" for one in choices if one.area
    }

    def on_area(area: str) -> None:
        use(next((choice for choice in choices if choice.area == area), Choice(area=area)))

    printed = facts.cards.get(card)
    shown = printed and h("div.b-line", card_face(card, printed))
    return Scene(
        ask=(shown, ask, objections, verdict(view) if battle.winner else score(facts, counted), why_not),
        dock=actions(skip, confirm),
        question=say("thrones.fight.ability", house=house_name(act.house), card=card_name(facts, card)),
        lights=lights,
        on_area=on_area if lights else None,
        layout="" if lights else "tall",
    )


def blade(view: ThronesView) -> Scene:
    keep = entry_button(view, "keep-blade", say("thrones.fight.blade.keep"), UseBlade(use=False))
    use = entry_button(
        view, "use-blade", say("thrones.fight.blade.use"), UseBlade(), symbol="thrones/blade", look="primary"
    )
    return Scene(
        ask=(score(view.facts, view.position), cards_played(view)),
        dock=actions(keep, use),
        layout="tall",
    )


def _amount(view: ThronesView, act: Act) -> tuple[Child, Choice]:
    """The stepper for power that is spent or strength that is worked out by hand, and the choice that it stands at."""
    slot = view.draft(AmountDraft())
    number = slot.value.number

    def count(new: int) -> None:
        slot.update(number=new)

    if act.ability.does == "spend-power":
        most = max(POWER_TOKENS, *(choice.power for choice in act.choices()))
        choice = Choice(power=max(number, 0))
        ask: Child = stepper("amount", say("thrones.fight.power"), number, count, high=most, symbol="thrones/power")
    elif battle_of(act.position).winner:
        choice, ask = Choice(), note(say("thrones.fight.by-hand"))
    else:
        choice, label = Choice(strength=number), say("thrones.fight.by-hand.strength")
        field = stepper("amount", label, number, count, low=-MOST_BY_HAND, high=MOST_BY_HAND, signed=True)
        ask = (field, note(say("thrones.fight.by-hand")))
    return ask, choice


def _choice(view: ThronesView, act: Act, choice: Choice, look: str = "") -> Node:
    use = UseAbility(**dict(choice))
    if choice.card:
        return card_button(
            f"card:{choice.card}", act.facts, choice.card, partial(view.enter, use), chosen=was(view, use)
        )
    name = f"use:{choice.unit or choice.area or choice.track}" + (":one-time" if choice.one_time else "")
    return entry_button(
        view,
        name,
        _words(act, choice),
        use,
        symbol=unit_symbol(choice.unit) if choice.unit else "",
        look=f"b-effect.{look}",
    )


def _words(act: Act, choice: Choice) -> Node:
    return h("span.b-sentence", choice_in_words(act, choice))
