"""Lookup: answers and rules as you type, a wall of symbols, the named things, and the table of contents."""

from collections.abc import Collection
from functools import partial
from itertools import groupby

from referee.core.model import Model
from referee.core.things import Thing
from referee.games import GAMES, guide_of
from referee.lookup import MAX_QUERY, Subject, look_up
from referee.lookup.words import words_of
from referee.pages.answer import answer_panels
from referee.pages.frame import Content
from referee.pages.rule import box_badge, rule_glyph
from referee.pages.thing import setting_for
from referee.text import render, say
from referee.ui.device import Device
from referee.ui.kit import Child, Node, badge, button, fold, grid, h, heading, note, panel, paragraph, row, text_field
from referee.ui.kit.rulings import RULE
from referee.ui.kit.things import thing_link
from referee.ui.seat_view import AnySeatView
from rulebook.rules import book, find_rule, rules
from rulebook.schema import Language, Rule

RESULTS = 10


class Search(Model):
    query: str = ""


def page(device: Device, view: AnySeatView | None) -> Content:
    asked = device.keep_on_page(Search())
    query = asked.value.query.strip()
    title = view.game.id if view else next((game for game in GAMES if game == device.route.get("title")), None)
    boxes = view.game.boxes(view.setup) if view else None
    tab = "" if query else device.route.get("tab", "symbols")

    def turn_to(name: str) -> None:
        asked.clear()
        device.turn_to(tab=name)

    field = text_field(
        "query",
        say("ui.search"),
        asked.value.query,
        lambda typed: asked.update(query=typed),
        limit=MAX_QUERY,
        search=True,
    )
    tabs = [
        button(f"tab:{name}", say(f"ui.{name}"), partial(turn_to, name), symbol=symbol, chosen=tab == name)
        for name, symbol in (("symbols", "eye"), ("things", "map"), ("contents", "list"))
    ]
    if query:
        found = _results(device, view, query, title, boxes) or _nothing(query, boxes, row(tabs, look="tabs"))
    elif tab == "things":
        found = [_things(subject, device.language) for subject in _subjects(device, view, title)]
    else:
        draw = _contents if tab == "contents" else _wall
        found = [
            draw(game, _in_play(game, boxes, device.language), device.language)
            for game in GAMES
            if title in (None, game)
        ]
    filters = None if view else _title_filter(device, title)
    # With the keyboard up, the tabs would push the answer off a phone's screen.
    bar = filters if query else row(row(tabs, look="tabs"), filters, look="spread")
    return Content(say("ui.rules"), (field, bar, h("div.column", found)))


def _title_filter(device: Device, chosen: str | None) -> Node:
    filters = (
        button(
            f"title:{title}",
            say(f"game.{title}"),
            partial(device.turn_to, title="" if title == chosen else title),
            look="chip",
            chosen=title == chosen,
        )
        for title in GAMES
    )
    return row(filters, look="tabs")


def _in_play(game: str, boxes: Collection[str] | None, language: Language) -> list[Rule]:
    return [rule for rule in rules(game, language).values() if boxes is None or rule.box in ("base", *boxes)]


def _subjects(device: Device, view: AnySeatView | None, title: str | None) -> list[Subject]:
    guides = {game: guide for game in GAMES if title in (None, game) and (guide := guide_of(game))}
    return [Subject(game, guide, setting_for(device, view, game)) for game, guide in guides.items()]


def _results(
    device: Device, view: AnySeatView | None, query: str, title: str | None, boxes: Collection[str] | None
) -> Child:
    language = device.language
    found = look_up(query, _subjects(device, view, title), game=title, boxes=boxes, limit=RESULTS)
    results = {
        key: _result(rule, language, name_game=title is None)
        for key in found.rules
        if (rule := find_rule(key, language))
    }
    # Beside the grounds of an answer, a rule that only shares a word with the question is seldom wanted.
    grounds = found.answer.rules if found.answer and found.answer.reply else found.rules
    listed = [result for key, result in results.items() if key in grounds]
    if others := [result for key, result in results.items() if key not in grounds]:
        listed.append(fold(say("ui.answer.more-rules"), others))
    if found.answer:
        return answer_panels(device, view, found.answer), heading(say("ui.rules")) if listed else None, listed
    return listed


def _nothing(query: str, boxes: Collection[str] | None, tabs: Node) -> Node:
    only_these = None if boxes is None else say("ui.search.nothing.boxes")
    return panel(
        say("ui.search.nothing", query=query), paragraph(say("ui.search.nothing.hint")), note(only_these), tabs
    )


def _result(rule: Rule, language: Language, *, name_game: bool) -> Node:
    game = badge(say(f"game.{rule.game}")) if name_game else None
    words = h(
        "span.label", h("span.row", h("b", rule.title), game, box_badge(rule, language)), h("span.excerpt", rule.text)
    )
    return h("button.button.result", rule_glyph(rule), words, tap=RULE + rule.id)


def _wall(game: str, found: list[Rule], language: Language) -> Node:
    tiles = [
        h("button.button.tile", rule_glyph(rule), h("span.label", rule.title), tap=RULE + rule.id)
        for rule in found
        if rule.section == "symbol" and rule.glyph
    ]
    return panel(book(game).title[language], grid(tiles, width=156 if language == "de" else 100))  # its long words


def _contents(game: str, found: list[Rule], language: Language) -> Node:
    sections = [
        fold(book(game).sections[section][language], [_entry(rule) for rule in listed])
        for section, listed in groupby(found, lambda rule: rule.section)
    ]
    return panel(book(game).title[language], h("div.contents", sections))


def _entry(rule: Rule) -> Node:
    return h("button.button.wide", rule_glyph(rule, "small"), h("span.label", rule.title), tap=RULE + rule.id)


def _things(subject: Subject, language: Language) -> Node:
    """In a game, only those in play."""
    kinds = []
    for kind, names in subject.ids.items():
        profiles = [subject.profile(Thing(subject.game, kind, name)) for name in names]
        shown = [it for it in profiles if it.in_play or subject.setting.position is None or subject.setting.sketch]
        shown.sort(key=lambda it: words_of(render(it.name, language)))
        links = row(thing_link(it.thing, it.name) for it in shown)
        kinds += [fold(say(f"{subject.game}.things.{kind}"), links)] if shown else []
    return panel(book(subject.game).title[language], h("div", kinds))
