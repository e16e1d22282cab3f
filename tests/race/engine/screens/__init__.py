from functools import partial

from referee.text import say
from referee.ui.kit import button, paragraph, stepper
from referee.ui.screens import Play, Screens

from ..game import Run, Setup


def setup(editor):
    return paragraph(say("game.race.boxes")), Setup()


def play(view):
    spaces = view.position.spaces
    runs = [
        button(f"run:{who}:{by}", (say(who), by), partial(view.enter, Run(who=who, by=by)))
        for who in spaces
        for by in (1, 3, 4)
    ]
    return Play(board=[paragraph(say("move", who=who, to=space)) for who, space in spaces.items()], ask=runs)


def match(editor):
    def put(who, space):
        editor.set(editor.position.but(spaces=editor.position.spaces | {who: space}))

    return [stepper(who, say(who), space, partial(put, who)) for who, space in editor.position.spaces.items()]


def my_copy(editor):
    return stepper("stride", say("run"), editor.facts.stride, lambda stride: editor.amend({"stride": stride}))


SCREENS = Screens(setup, play, match, my_copy)
