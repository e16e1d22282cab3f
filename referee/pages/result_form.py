"""The result of a game that was played without the referee, or that the table stopped tracking."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from referee.core.game import AnyGame
from referee.core.model import MAX_COUNT, Model, Name
from referee.games import load_game, screens_of
from referee.journal.notes import GameNotes, Result, note_game
from referee.journal.time_played import time_played
from referee.pages.frame import Content
from referee.pages.my_copy import copy_editor
from referee.pages.names import game_name, on_day
from referee.pages.players import draft_names, forget_draft_names, line_up, new_players_panel, players_panel
from referee.pages.results import conditions, duration, in_words, sides_of
from referee.pages.titles import chosen_title, title_tabs
from referee.text import Text, say
from referee.ui.device import Device, Slot
from referee.ui.kit import Child, Node, button, fold, grid, h, note, panel, toggle
from referee.ui.seat_view import AnySeatView

EARLIEST = date(2000, 1, 1)


class Form(Model):
    sides: tuple[str, ...] = ()
    shared: bool = False
    score: Name = ""  # these two as they are typed
    day: Name | None = None  # None is today


def page(device: Device, view: AnySeatView | None) -> Content:
    return _for_a_stored_game(view) if view else _for_a_new_game(device)


def entered_result(view: AnySeatView) -> Content | None:
    """In place of the board, which has been left behind."""
    device, open_game, result = view.device, view.open_game, view.open_game.notes.result
    if result is None or view.status.outcome:
        return None
    play_on = partial(note_game, device.journal.store, open_game.id, result=None)
    about = (on_day(device, result.day), conditions(device, view.game, view.setup))
    told = panel(
        in_words(view.game, view.setup, result),
        note(" · ".join(about), (" · ", duration(result.time_played)) if result.time_played else None),
        line_up(view, result.winners),
    )
    ways = (
        button("result:change", say("ui.result.change"), partial(device.go, "result"), symbol="edit", look="wide"),
        button("go:files", say("ui.files"), partial(device.go, "files"), symbol="download", look="wide"),
        button("go:log", say("ui.log"), partial(device.go, "log"), symbol="list", look="wide")
        if open_game.head.number
        else None,
        button("result:play-on", say("ui.result.play-on"), play_on, symbol="undo", look="wide")
        if open_game.head.number
        else None,
        button("go:past", say("ui.past"), partial(_to_past_games, device, view.game), symbol="chart", look="wide"),
    )
    return Content(game_name(view.game.id, open_game.name), h("div.column.narrow", told, ways))


def _for_a_new_game(device: Device) -> Content:
    game = load_game(chosen_title(device, None))
    form, setup = screens_of(game.id).setup(editor := copy_editor(device, game))
    seats, slot = game.seats(setup), device.keep(Form(), game.id)
    names = draft_names(device, game.id, seats)

    def save(result: Result) -> None:
        device.journal.start(game.id, setup, tap_id=device.tap_id, notes=GameNotes(players=names, result=result))
        forget_draft_names(device, game.id)

    refusal = next((found.text for found in game.judge_setup(editor.facts, setup) if found.level == "refusal"), None)
    set_up = say("ui.result.set-up", count=len(seats), conditions=conditions(device, game, setup))
    body = (
        title_tabs(device, None),
        h("div.set-up", fold(set_up, form)),
        _questions(slot, game, setup, names),
        new_players_panel(device, game.id, seats),
    )
    return Content(say("ui.result.enter"), body, footer=_footer(device, slot, game, setup, save, refusal))


def _for_a_stored_game(view: AnySeatView) -> Content:
    store, game_id, game = view.device.journal.store, view.open_game.id, view.game
    slot = view.device.keep_on_page(_form_of(game, view.setup, view.open_game.notes.result))

    def save(result: Result) -> None:
        with store.transaction(write=True) as db:
            time = time_played(db, game_id)
            note_game(store, game_id, result=result.but(time_played=time and time.but(whole=False)))

    tracked = say("ui.result.tracked") if view.status.outcome else None
    body = (_questions(slot, game, view.setup, view.players), players_panel(view))
    return Content(say("ui.result.enter"), body, footer=_footer(view.device, slot, game, view.setup, save, tracked))


def _form_of(game: AnyGame, setup: Any, result: Result | None) -> Form:
    if result is None:
        return Form()
    sides = tuple(key for key, side in sides_of(game, setup).items() if side.is_among(result.winners))
    score = "" if result.score is None else str(result.score)
    return Form(sides=sides, shared=len(sides) > 1, score=score, day=result.day.isoformat())


def _questions(slot: Slot[Form], game: AnyGame, setup: Any, names: Mapping[str, str]) -> Node:
    form, screens = slot.value, screens_of(game.id)

    def choose(side: str) -> None:
        others = [one for one in form.sides if one != side and form.shared]
        slot.update(sides=(*others, *([] if side in form.sides and form.shared else [side])))

    def share(shared: bool) -> None:
        slot.update(shared=shared, sides=form.sides if shared else form.sides[:1])

    sides = [
        button(
            f"won:{key}",
            side.name,
            partial(choose, key),
            hint=[h("bdi.player", names[seat]) for seat in side.seats if seat in names] or None,
            chosen=key in form.sides,
        )
        for key, side in sides_of(game, setup).items()
    ]
    today = date.today().isoformat()
    score = _field(slot, "score", form.score, type="text", inputmode="numeric", maxlength=3, autocomplete="off")
    day = _field(slot, "day", today if form.day is None else form.day, type="date", min=EARLIEST.isoformat())
    shared = toggle("won:shared", say("ui.result.shared"), form.shared, share)
    more = grid(score if screens.scored else None, day, None if screens.sides else shared, width=150)
    return panel(say("ui.result.who"), h("div.sides", sides), more, look="result-form")


def _field(slot: Slot[Form], name: str, value: str, **kind: Any) -> Node:
    label = say(f"ui.result.{name}")
    field = h(
        "input", tap=name, on=lambda typed: slot.update(**{name: typed[:12]}), value=value, aria_label=label, **kind
    )
    return h("label.field", h("span.caption", label), field)


def _footer(
    device: Device, slot: Slot[Form], game: AnyGame, setup: Any, save: Callable[[Result], None], hindrance: Text | None
) -> Child:
    result = hindrance or _result(slot.value, game, setup)

    def finish(result: Result) -> None:
        save(result)
        slot.clear()
        _to_past_games(device, game)
        device.tell(say("ui.result.saved"))

    words, on = (result, None) if isinstance(result, Text) else (in_words(game, setup, result), partial(finish, result))
    return h("p.grows", words), button("result:save", say("ui.result.save"), on, symbol="check", look="primary")


def _result(form: Form, game: AnyGame, setup: Any) -> Result | Text:
    """Or what is still wrong."""
    sides, score, day = (
        [side for key, side in sides_of(game, setup).items() if key in form.sides],
        form.score.strip(),
        None,
    )
    with suppress(ValueError):
        day = date.today() if form.day is None else date.fromisoformat(form.day)
    if not sides:
        return say("ui.result.no-winner")
    if score and not (score.isdecimal() and int(score) <= MAX_COUNT):
        return say("ui.result.bad-score", most=MAX_COUNT)
    if day is None or day < EARLIEST or (day - date.today()).days > 1:  # the tablet may be a time zone ahead
        return say("ui.result.bad-day")
    winners = tuple(seat for side in sides for seat in side.seats)
    return Result(day=day, winners=winners, score=int(score) if score else None)


def _to_past_games(device: Device, game: AnyGame) -> None:
    device.go("past", game="", title=game.id)
