"""The three tracks, and who holds their tokens."""

from functools import partial

from referee.games.thrones.model.ids import TRACKS, House, Track, house_name, name_of
from referee.games.thrones.queries.corrections import with_holder
from referee.games.thrones.screens.fields import TrackDraft, track_order
from referee.games.thrones.screens.match.editor import Editor
from referee.text import say
from referee.ui.kit import Children, chips, fold, note, toggle


def tracks_editor(editor: Editor) -> Children:
    position, unstated = editor.position, editor.sketch.open_tracks

    def reorder(track: Track, houses: tuple[House, ...]) -> None:
        others = tuple(other for other in unstated if other != track)
        editor.set(position.but(tracks=position.tracks | {track: houses}), open_tracks=others)

    def hand_over(track: Track, house: House) -> None:
        editor.set(with_holder(position, track, house))

    yield note(say("thrones.ui.edit.tracks.hint"))
    for track in TRACKS:
        yield track_order(editor.draft(TrackDraft(), track), track, position.tracks[track], partial(reorder, track))
    if unstated:
        yield note(say("thrones.tools.tracks.assumed", tracks=[name_of("track", track) for track in unstated]))
    label = say("thrones.ui.match.blade-used")
    yield toggle("blade-used", label, position.blade_used, lambda used: editor.set(position.but(blade_used=used)))
    houses = {house: house_name(house) for house in position.turn_order}
    holders = [
        chips(f"holder:{track}", name_of("token", track), houses, [position.holder(track)], partial(hand_over, track))
        for track in TRACKS
    ]
    yield fold(say("thrones.ui.match.borrowed"), holders)
