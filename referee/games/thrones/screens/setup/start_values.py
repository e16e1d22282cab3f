"""The values of a set-up, to be checked against the start cards and corrected on the map."""

from collections.abc import Callable
from functools import partial

from referee.core.model import Model
from referee.core.patch import Patch, difference, plain
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, AreaId, House, Track, area_name, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.units import Units
from referee.games.thrones.queries.board import board_for
from referee.games.thrones.queries.my_copy import start_fix
from referee.games.thrones.queries.setup import start_id, start_of, start_position, start_unit_kinds, to_check
from referee.games.thrones.screens.amending import amend, confirm
from referee.games.thrones.screens.fields import TrackDraft, beside_map, tabs, track_order, unit_steppers
from referee.games.thrones.screens.map.view import map_view
from referee.games.thrones.screens.scene import Light
from referee.games.thrones.screens.widgets import TRACK_SYMBOLS, crest, each_unit, house_tabs, unit_symbol
from referee.text import Text, say
from referee.ui.kit import (
    Child,
    Children,
    Node,
    button,
    glyph,
    h,
    heading,
    note,
    panel,
    paragraph,
    picture,
    row,
    stepper,
)
from referee.ui.screens import CopyEditor

MOST_STARS = 5


class StartFocus(Model):
    part: str = "units"
    area: AreaId | None = None
    house: House | None = None


def _amend(
    editor: CopyEditor[Facts], setup: Setup, thing: str, patch: Patch, shown: Callable[[Position], object]
) -> None:
    start = start_id(editor.facts, setup)
    amend(editor, f"{start} {thing}", {"starts": {start: patch}}, lambda facts: shown(start_position(facts, setup)))


def checks(editor: CopyEditor[Facts], setup: Setup, correct: Callable[[], object]) -> Node | None:
    """What we could not confirm. Once the table has agreed, My copy knows, and it is not shown again."""
    values = to_check(editor.facts, setup)
    if not values:
        return None
    # Pictures are quicker to compare with the cardboard than sentences.
    position, drawn = start_position(editor.facts, setup), {"units": _start_units, "tracks": _start_tracks}
    lines = [
        h(
            "li",
            h("b", say(f"thrones.ui.start.{value}")),
            h("small", say(f"evidence.{evidence}")),
            drawn[value](position, words) if value in drawn else map(paragraph, words),
        )
        for value, (evidence, words) in values.items()
    ]
    start = plain(start_of(editor.facts, setup))
    agreed = start_fix(editor.facts, setup, **{value: start[value] for value in values})
    return panel(
        say("thrones.ui.start.check"),
        note(say("thrones.ui.start.check.hint")),
        row(
            button(
                "check:agree",
                say("thrones.ui.start.agree"),
                partial(confirm, editor, agreed),
                symbol="check",
                look="t-slim",
            ),
            button("check:correct", say("thrones.ui.start.correct"), correct, symbol="edit", look="t-slim"),
            look="fill",
        ),
        h("ul.t-checks", lines),
        look="warning",
    )


def _start_units(position: Position, words: list[Text]) -> Children:
    armies: dict[House, list[Node]] = {house: [] for house in position.turn_order}
    for (area, held), label in zip(position.areas.items(), words, strict=True):
        units = h("span", [glyph(unit_symbol(kind), size="small.t-bare") for kind in each_unit(held.units)])
        armies[held.house].append(h("div", units, area_name(area), role="img", aria_label=label))
    yield [h("div.t-start-units", crest(house), own) for house, own in armies.items()]


def _start_tracks(position: Position, words: list[Text]) -> Children:
    for track, label in zip(TRACKS, words, strict=True):
        name = h("span.grows", name_of("track", track))
        crests = map(crest, position.tracks[track])
        yield h("div.t-start-track", picture(TRACK_SYMBOLS[track], "small"), name, crests, role="img", aria_label=label)


def start_editor(editor: CopyEditor[Facts], setup: Setup) -> Node:
    slot = editor.device.keep(StartFocus())
    position, focus = start_position(editor.facts, setup), slot.value
    area = focus.area if focus.area in editor.facts.boards[board_for(editor.facts, setup).id].areas else None
    parts = {"units": say("thrones.ui.start.units"), "tracks": say("thrones.ui.start.tracks")}
    parts["numbers"] = say("thrones.ui.start.numbers")
    side: Child
    if focus.part == "tracks":
        side = _tracks(editor, setup, position)
    elif focus.part == "numbers":
        side = _numbers(editor, setup, position)
    else:
        side = _area(editor, setup, position, area) if area else note(say("thrones.ui.start.tap-area"))
    lights: dict[str, Light] = {area: "chosen"} if area else {}
    board = map_view(
        editor.device, editor.facts, position, lambda area: slot.update(area=area, part="units"), lights, focus=area
    )
    return beside_map(
        board,
        tabs("start-part", parts, focus.part, lambda part: slot.update(part=part)),
        side,
        aside=focus.part != "units",
    )


def _area(editor: CopyEditor[Facts], setup: Setup, position: Position, area: str) -> Children:
    slot, start = editor.device.keep(StartFocus()), start_of(editor.facts, setup)
    holding = position.areas.get(area)
    wished = slot.value.house if slot.value.house in setup.players else None
    house, units = (holding.house, holding.units) if holding else (wished or setup.players[0], {})

    def place(owner: House, placed: Units) -> None:
        after = {other: {at: group for at, group in own.items() if at != area} for other, own in start.units.items()}
        after[owner] = after.get(owner, {}) | ({area: placed} if placed else {})
        slot.update(house=owner)
        if patch := difference({"units": start.units}, {"units": after}):
            _amend(editor, setup, area, patch, lambda position: position.areas.get(area))

    def garrison(strength: int) -> None:
        _amend(editor, setup, f"{area} neutral", {"neutral": {area: strength}}, lambda start: start.neutral.get(area))

    yield h("h2", area_name(area))
    yield house_tabs("owner", setup.players, [house], lambda owner: place(owner, units))
    yield unit_steppers("units", start_unit_kinds(editor.facts, setup, area), units, partial(place, house))
    if not holding:
        yield stepper(
            "neutral",
            say("thrones.ui.edit.neutral"),
            position.neutral.get(area, 0),
            garrison,
            symbol="thrones/neutral",
        )


def _tracks(editor: CopyEditor[Facts], setup: Setup, position: Position) -> Children:
    def reorder(track: Track, houses: tuple[House, ...]) -> None:
        absent = [house for house in start_of(editor.facts, setup).tracks[track] if house not in houses]
        _amend(editor, setup, track, {"tracks": {track: [*houses, *absent]}}, lambda start: start.tracks[track])

    yield note(say("thrones.ui.edit.tracks.hint"))
    for track in TRACKS:
        ranking = editor.device.keep(TrackDraft(), f"{start_id(editor.facts, setup)} {track}")
        yield track_order(ranking, track, position.tracks[track], partial(reorder, track))


def _numbers(editor: CopyEditor[Facts], setup: Setup, position: Position) -> Children:
    def stars_of(facts: Facts) -> list[int]:
        printed = start_of(facts, setup).stars
        return [*printed, *[0] * (len(position.houses) - len(printed))]

    start, stars = start_of(editor.facts, setup), stars_of(editor.facts)

    def set_stars(place: int, count: int) -> None:
        fix = start_fix(editor.facts, setup, stars=[*stars[:place], count, *stars[place + 1 :]])
        amend(editor, f"{start_id(editor.facts, setup)} stars", fix, stars_of)

    def number(field: str, value: int) -> None:
        fix = start_fix(editor.facts, setup, **{field: value})
        amend(
            editor,
            f"{start_id(editor.facts, setup)} {field}",
            fix,
            lambda facts: getattr(start_of(facts, setup), field),
        )

    goal, power = say("thrones.ui.start.castles_to_win"), say("thrones.ui.edit.power")
    yield stepper("goal", goal, start.castles_to_win, partial(number, "castles_to_win"), low=1, symbol="thrones/city")
    yield stepper("power", power, start.power, partial(number, "power"), high=20, symbol="thrones/power")
    yield heading(say("thrones.ui.start.stars"))
    for place in range(len(position.houses)):
        label = say("thrones.ui.start.place", place=place + 1)
        yield stepper(
            f"stars:{place + 1}", label, stars[place], partial(set_stars, place), high=MOST_STARS, symbol="thrones/star"
        )
