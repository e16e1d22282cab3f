"""What kind of game a sketch belongs to, and starting afresh."""

from collections.abc import Sequence
from functools import partial

from referee.games.thrones.model.ids import HOUSES, House, VariantId, name_of
from referee.games.thrones.queries.setup import STARTS, fitting_variants, setup_for, usual_setup
from referee.games.thrones.queries.sketches import USUAL_PLAYERS, in_a_new_round, with_setup
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.match.round import in_force
from referee.games.thrones.screens.setup.screen import RULE_OF
from referee.games.thrones.screens.widgets import toggled
from referee.text import say
from referee.ui.kit import Children, Handler, button, h, heading, number_picker, rule_link, toggle


def table_editor(editor: Editor, *, start_again: Handler, as_game: Handler | None) -> Children:
    """Only the home screen's sketch can become a game."""
    facts, position, setup = editor.facts, editor.position, editor.position.setup

    def refit(players: Sequence[House], variants: Sequence[VariantId]) -> None:
        wished = [variant for variant in variants if variant != "martell"]
        fitted = with_setup(facts, editor.sketch, setup_for(facts, players, wished, setup.options))
        editor.set(fitted.position, open_supply=fitted.open_supply)

    def seat(players: int) -> None:
        if players != len(setup.players):
            refit(usual_setup(facts, players).players, setup.variants)

    def flip(variant: VariantId, wanted: bool) -> None:
        if variant == "martell":
            seat(len(HOUSES) if wanted else USUAL_PLAYERS)
        else:
            refit(setup.players, toggled(setup.variants, variant))

    fresh = in_a_new_round(position)
    new_round = partial(editor.set, fresh) if fresh != position else None
    again = "thrones.sketch.clear" if as_game else "thrones.sketch.copy-again"
    yield button("new-round", say("thrones.sketch.new-round"), new_round, hint=say("thrones.sketch.new-round.hint"))
    yield button("start-again", say(again), start_again, hint=say(f"{again}.hint"), look="danger")
    yield button("as-game", say("ui.sketch.as-game"), as_game) if as_game else None
    yield number_picker("players", say("thrones.ui.setup.players"), STARTS, len(setup.players), seat)
    yield heading(say("thrones.ui.setup.variants"))
    for variant in fitting_variants(setup.players):
        switch = toggle(
            f"variant:{variant}", name_of("variant", variant), variant in setup.variants, partial(flip, variant)
        )
        yield h("div.t-with-rule", switch, rule_link(RULE_OF[variant]))
    yield in_force(editor)
