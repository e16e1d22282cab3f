"""Learn the game: a lesson for the host to read aloud, a chapter to a screen."""

from functools import partial

from referee.games import load_game, screens_of
from referee.pages.boxes import box_picker, chosen_boxes
from referee.pages.first_game import switch
from referee.pages.frame import Content
from referee.pages.titles import chosen_title
from referee.text import fill, say
from referee.ui.device import Device
from referee.ui.kit import Node, button, h, note, rule_link
from referee.ui.seat_view import AnySeatView
from rulebook.rules import book
from rulebook.teaching import Passage, lesson


def page(device: Device, view: AnySeatView | None) -> Content:
    title, language = chosen_title(device, view), device.language
    game, teaching = load_game(title), screens_of(title).teaching
    if teaching is None:
        return Content(say("evening.learn"), (box_picker(device, view), note(say("evening.learn.none"))))
    facts = view.facts if view else device.journal.my_copy.facts(game)
    setup = view.setup if view else teaching.usual_setup(facts, chosen_boxes(device, view))
    start = game.start(facts, setup)
    boxes, figures = game.boxes(setup), teaching.figures(facts, start)
    passages = {one.id: [it for it in one.passages if it.holds(boxes, figures)] for one in lesson(title)}
    chapters = [one for one in lesson(title) if passages[one.id]]
    place = next((place for place, one in enumerate(chapters) if one.id == device.route.get("tab")), 0)
    chapter, last = chapters[place], place == len(chapters) - 1

    def turn(to: int) -> None:
        device.turn_to(tab=chapters[to].id)

    def new_game() -> None:
        if teaching.propose and chosen_boxes(device, view):
            teaching.propose(device, setup)
        device.go("new", title=title)

    def passage(one: Passage) -> Node:
        opens_a_box = one.box != "base" and one is next(it for it in passages[chapter.id] if it.box == one.box)
        box = h("b", book(title).boxes[one.box][language]) if opens_a_box else None
        worked = h("span.worked", [(line, " ") for line in teaching.worked(facts, language)]) if one.worked else None
        return h("div.passage", h("p", box, fill(one.text[language], figures, language), worked), rule_link(one.rule))

    picture = teaching.lesson_picture(facts, start, chapter.id, language)
    prose = h(
        "div.prose.column",
        h("h2", chapter.title[language]),
        note(say("evening.learn.aloud")) if place == 0 else None,
        map(passage, passages[chapter.id]),
        switch(view) if last and view and not view.seat else None,
    )
    dots = [
        button(f"chapter:{one.id}", at + 1, partial(turn, at), look="square", chosen=at == place)
        for at, one in enumerate(chapters)
    ]
    back = button("learn:back", say("evening.back"), partial(turn, place - 1) if place else None, symbol="back")
    if not last:
        onward = button("learn:next", say("evening.next"), partial(turn, place + 1), symbol="next", look="primary")
    elif view:
        onward = button("go:play", say("evening.play"), device.go, symbol="check", look="primary")
    else:
        onward = button("go:new", say("ui.new-game"), new_game, look="primary")
    body = box_picker(device, view) if place == 0 else None, h("div.lesson", prose, h("div.shown.column", picture))
    return Content(say("evening.learn"), body, footer=(h("div.grows.row.lesson-dots", dots), back, onward))
