"""A named thing's card, over whatever page is open. It has its own address: `?thing=<game>.<kind>.<id>`."""

from functools import partial

from referee.core.things import AnySetting, Figure, Profile, Setting, Thing
from referee.games import GAMES, guide_of, load_game, screens_of
from referee.pages.rule import evidence_badge, rule_words
from referee.pages.sketch import open_sketch
from referee.pages.writing_down import copy_editor_for, is_withheld, may_write_down
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.kit import Children, Node, badge, h, heading, icon, note, paragraph, row, rule_link, sheet, unconfirmed
from referee.ui.kit.rulings import symbol_tap
from referee.ui.kit.things import WRITE_DOWN, thing_link
from referee.ui.seat_view import AnySeatView
from rulebook.rules import find_rule


def setting_for(device: Device, view: AnySeatView | None, title: str) -> AnySetting:
    """The game in play or its What if; without one, the table's sketch, or else only My copy."""
    if view and view.game.id == title:
        what_if = open_sketch(device, view, title)
        return Setting(view.facts, what_if.position if what_if else view.position, view.seat)
    if view is None and (sketch := open_sketch(device, None, title)):
        return Setting(sketch.facts, sketch.position, sketch=sketch.sketch)
    return Setting(device.journal.my_copy.facts(load_game(title)))


def source_of(device: Device, setting: AnySetting) -> Text | None:
    """Where the position is from, unless it is the game's."""
    if setting.sketch is not None:
        return say("ui.thing.on-the-sketch")
    return say("ui.what-if") if setting.position is not None and "sketch" in device.route else None


def thing_sheet(device: Device, view: AnySeatView | None) -> Node | None:
    if "thing" not in device.route:
        return None
    close = partial(device.turn_to, thing="")
    if found := _find(device, view, device.route["thing"]):
        return sheet("thing-sheet", found[1].name, close, card(device, view, *found))
    return sheet("thing-sheet", say("ui.thing.unknown"), close, paragraph(say("ui.thing.unknown.hint")))


def writing_sheet(device: Device, view: AnySeatView | None) -> Node | None:
    found = _find(device, view, device.route.get("write-down", ""))
    if found is None or not may_write_down(view, found[1]):
        return None
    thing = found[1].thing
    screens, close = screens_of(thing.game).things, partial(device.turn_to, **{"write-down": ""})
    return screens.editor(copy_editor_for(device, view, thing), thing, close) if screens else None


def card(device: Device, view: AnySeatView | None, setting: AnySetting, profile: Profile) -> Node:
    thing, screens = profile.thing, screens_of(profile.thing.game).things
    picture = screens.picture(device, setting, thing) if screens else None
    top = h("div.thing-top", picture, h("div.column", _facts(device, view, setting, profile)))
    return h("div.thing.column", top, _links(profile), _grounds(device, profile))


def _find(device: Device, view: AnySeatView | None, address: str) -> tuple[AnySetting, Profile] | None:
    thing = Thing.at(address)
    if thing.game not in GAMES or (guide := guide_of(thing.game)) is None:
        return None
    setting = setting_for(device, view, thing.game)
    return (setting, guide.profile(setting, thing)) if guide.has(setting.facts, thing) else None


def _facts(device: Device, view: AnySeatView | None, setting: AnySetting, profile: Profile) -> Children:
    absent = setting.position is not None and setting.sketch is None and not profile.in_play
    yield row(heading(profile.kind), badge(say("ui.thing.not-in-play"), look="gold") if absent else None)
    yield row(_figure(profile.thing.game, figure) for figure in profile.figures)
    yield [h("p.does", text) for text in profile.does]
    if rule := find_rule(profile.explained_by, device.language):
        yield rule_words(rule)
    if profile.now:
        yield h(
            "div.aside.now",
            heading(source_of(device, setting) or say("ui.thing.now")),
            [paragraph(text) for text in profile.now],
        )
    if profile.blank:
        yield note(say("ui.thing.blank"))
    if view and is_withheld(view, profile.thing):
        yield note(say("ui.thing.withheld"))
    if may_write_down(view, profile):
        look, label = ("primary", "ui.thing.write-down") if profile.blank else ("quiet", "ui.thing.correct")
        words = h("span.label", say(label))
        yield row(h(f"button.button.{look}", icon("edit"), words, tap=WRITE_DOWN + profile.thing.address))


def _figure(game: str, figure: Figure) -> Node:
    symbol = f"{game}/{figure.glyph}" if figure.glyph else ""
    tap = symbol_tap(game, figure.glyph)
    return badge(figure.text, None if figure.confirmed else unconfirmed(), symbol=symbol, tap=tap)


def _links(profile: Profile) -> Children:
    for title, others in profile.links:
        if others:
            yield h("div.chips", heading(title), row(thing_link(other, name) for other, name in others))


def _grounds(device: Device, profile: Profile) -> Children:
    """A card that is explained by a rule rests on that rule's evidence, unless it has its own."""
    rules = [rule for key in profile.rules if (rule := find_rule(key, device.language))]
    explanation = find_rule(profile.explained_by, device.language)
    evidence = profile.evidence or (explanation.evidence if explanation else None)
    yield row(evidence_badge(evidence) if evidence else None, [rule_link(rule.id, rule.title) for rule in rules])
