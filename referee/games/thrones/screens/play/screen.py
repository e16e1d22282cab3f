"""The game in play: the map with its ledger, and the screen of the open step."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from referee.games.thrones.model.ids import House, house_name, name_of
from referee.games.thrones.queries.open_rule import open_rule
from referee.games.thrones.queries.westeros import cards_in_force
from referee.games.thrones.screens.map.view import map_view
from referee.games.thrones.screens.play.battle.losses import retreat_instead
from referee.games.thrones.screens.play.battle.scenes import battle_scene
from referee.games.thrones.screens.play.battle.score import verdict
from referee.games.thrones.screens.play.changed_choice import changed_choice
from referee.games.thrones.screens.play.late import late_offers
from referee.games.thrones.screens.play.ledger import final_standings, ledger
from referee.games.thrones.screens.play.phases import phase_strip
from referee.games.thrones.screens.play.seat import awaited, not_asked, only_house, own
from referee.games.thrones.screens.play.secrecy import missed
from referee.games.thrones.screens.play.sheets import about_sheet, tell_about, tell_about_house
from referee.games.thrones.screens.play.steps import (
    bids,
    consolidation,
    losses,
    marches,
    muster,
    planning,
    raids,
    raven,
    westeros,
)
from referee.games.thrones.screens.play.variants import one_time, ports, queue
from referee.games.thrones.screens.scene import Light, Scene, ThronesView
from referee.games.thrones.screens.widgets import actions
from referee.text import Text, say
from referee.ui.kit import Node, badge, button, h, row
from referee.ui.kit.things import thing_tap
from referee.ui.screens import Play

TABLET: Mapping[str, Callable[[ThronesView], Scene]] = {
    "westeros": westeros.westeros,
    "winter": westeros.winter,
    "fill-queue": queue.fill_queue,
    "reconcile": losses.losses,
    "muster": muster.muster,
    "auction": bids.bids,
    "wildlings": bids.bids,
    "tie": bids.tie,
    "wildling-reward": bids.reward,
    "wildling-losses": losses.losses,
    "planning": planning.planning,
    "raven": raven.raven,
    "raids": raids.raids,
    "marches": marches.marches,
    "consolidate": consolidation.consolidation,
    "port-capture": ports.port_capture,
}
SECRET: Mapping[str, Callable[[ThronesView, House], Scene]] = {
    "planning": planning.own_plan,
    "auction": bids.own_bid,
    "wildlings": bids.own_bid,
}


def play_screen(view: ThronesView) -> Play:
    scene, position = _scene(view), view.position
    on_area = scene.on_area or partial(tell_about, view)
    battle = position.battle
    lights: Mapping[str, Light] = {battle.area: "hostile", **scene.lights} if battle else scene.lights
    focus = battle.area if battle else scene.focus
    board = map_view(
        view.device, view.facts, scene.shown or position, on_area, lights, scene.arrows, focus, scene.layout
    )
    calm = scene.question is None and battle is None
    ask = (
        missed(view) if view.seat else None,
        awaited(view) if calm and (view.seat or position.secrets) else None,
        verdict(view) if calm else None,
        bids.result(view),
        h("div.column", scene.ask),
        h("div.column", late_offers(view, scene.in_hand), scene.hint),
        _in_force(view) if calm else None,
        queue.open_rows(view) if calm else None,
    )
    dock = h("div.column.t-dock", scene.dock) if scene.dock else None
    over = about_sheet(view, partial(late_offers, view)) or scene.over
    ending = final_standings(view) if view.status.outcome else None
    layout = scene.layout or ("plain draft" if scene.question else "plain")
    phases = None if view.status.outcome else phase_strip(position)
    asked = _house_named(view, scene.question) if isinstance(scene.question, Text) and view.players else None
    table, rule = h("div.t-board", board, ledger(view)), scene.rule or open_rule(view.facts, position)
    return Play(table, ask, dock, over, scene.question, layout, ending, phases, asked, rule)


def _house_named(view: ThronesView, question: Text) -> list[House]:
    """A half-made entry asks about one house, whichever are awaited."""
    return [house for house in own(view, view.position.houses) if house_name(house) == question.values.get("house")]


def _scene(view: ThronesView) -> Scene:
    position = view.position
    if view.status.outcome:
        return Scene(layout="tall")
    if choice := changed_choice(view):
        return choice
    if position.battle:
        return battle_scene(view)
    step = position.task.step
    house = only_house(view) if view.seat else None
    if house and step in SECRET:
        return SECRET[step](view, house)
    if view.enters_moves and (begun := retreat_instead(view) or one_time.begun(view)):
        return begun
    if house is None or view.is_awaited:
        return TABLET[step](view)
    if view.enters_moves and step in ("raids", "marches"):  # out of turn, a move is refused with its reason
        scene = TABLET[step](view)
        return scene if scene.question else replace(_onlooker(view, house), on_area=scene.on_area)
    return _onlooker(view, house)


def _onlooker(view: ThronesView, house: House) -> Scene:
    cards = button(
        "own-house",
        say("thrones.ui.house.own"),
        partial(tell_about_house, view, house),
        symbol=f"thrones/house-{house}",
    )
    return Scene(not_asked(view), actions(cards))


def _in_force(view: ThronesView) -> Node:
    """This round's cards and orders that change what may be done."""
    position = view.position
    cards = cards_in_force(position)
    badges = [
        badge(
            say(f"thrones.ui.in-force.{card}"),
            symbol="reminder",
            look="gold",
            tap=thing_tap("thrones", "westeros", card),
        )
        for card in cards
    ]
    if position.deceived:
        deceit = say("thrones.ui.in-force.deceit", house=name_of("house", position.deceived))
        badges.append(
            badge(
                deceit, symbol="thrones/lion-deceit", look="gold", tap=thing_tap("thrones", "one-time", "lion-deceit")
            )
        )
    return row(badges)
