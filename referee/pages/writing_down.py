"""Entering a card on the spot: where it goes, from the tablet and from a phone.

During secret choices, the card that a player enters would tell what he means to play. So his phone withholds it: it
travels with his choice, which keeps it as secret as the choice, and reaches My copy when that is revealed.
"""

from functools import partial
from typing import Any

from referee.core.entries import Answer
from referee.core.patch import Patch, combine
from referee.core.things import AnySetting, Profile, Setting, Thing
from referee.games import guide_of, load_game
from referee.journal.open_question import has_played_on
from referee.text import say
from referee.ui.device import Device
from referee.ui.past_view import PastView
from referee.ui.screens import CopyEditor
from referee.ui.seat_view import AnySeatView


def may_write_down(view: AnySeatView | None, profile: Profile) -> bool:
    """A phone fills in blanks, and only the tablet corrects what the table has entered."""
    if view is None:
        return profile.editable
    if isinstance(view, PastView) or view.game.id != profile.thing.game or not profile.editable:
        return False
    return view.seat is None or profile.blank or is_withheld(view, profile.thing)


def is_withheld(view: AnySeatView, thing: Thing) -> bool:
    return thing.address in view.withheld.value.patches


def copy_editor_for(device: Device, view: AnySeatView | None, thing: Thing) -> CopyEditor[Any]:
    game = load_game(thing.game)
    facts = view.facts if view else device.journal.my_copy.facts(game)
    return CopyEditor(device, facts, game.components(), partial(_save, device, view, thing), view and view.setup)


def release_withheld(view: AnySeatView) -> None:
    """What no revealed choice has carried goes to My copy now, unless the table has entered it meanwhile.

    After an undo or a mend the choice is still to come, and so the cards wait for the next reveal.
    """
    withheld, guide = view.withheld.value, guide_of(view.game.id)
    if not withheld.patches or guide is None:
        return
    if _is_choosing_time(view):
        view.withheld.update(since=view.asking.since)
        return
    if not has_played_on(view.device.journal.store, view.open_game.id, withheld.since, view.asking):
        return
    public: AnySetting = Setting(view.open_game.facts_seen_by(None))
    view.withheld.clear()
    for address, patch in withheld.patches.items():
        if guide.profile(public, Thing.at(address)).blank:
            view.device.journal.my_copy.amend(view.game, patch)


def _save(device: Device, view: AnySeatView | None, thing: Thing, patch: Patch) -> None:
    if view and view.seat and _is_choosing_time(view):
        _withhold(view, thing, patch)
        device.tell(say("ui.thing.withheld"))
    elif view is None or view.seat:
        device.journal.my_copy.amend(load_game(thing.game), patch)
        device.tell(say("ui.thing.saved"))
    elif view.enter(Answer(facts=patch), using=()):
        device.tell(say("ui.thing.saved"))


def _is_choosing_time(view: AnySeatView) -> bool:
    return view.status.sealed or any(map(view.game.secret_of, view.game.offers(view.facts, view.position)))


def _withhold(view: AnySeatView, thing: Thing, patch: Patch) -> None:
    patches = view.withheld.value.patches
    patch = combine(patches.get(thing.address, {}), patch)
    view.withheld.update(since=view.asking.since, patches=patches | {thing.address: patch})
    if own := [row for (seat, _), row in view.asking.handed_in.items() if seat == view.seat]:
        past = view.device.journal.past(view.open_game.id)
        view.enter(past.entry(past.row(max(own))), using=())  # the same choice again, now with the card
