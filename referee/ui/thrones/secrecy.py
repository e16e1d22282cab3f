"""What the secret choices have in common on screen."""

from referee.core.model import Model
from referee.core.text import say
from referee.ui.kit import Node, badge, h, icon, paragraph, toggle
from referee.ui.thrones.scene import ThronesDesk


class Passing(Model):
    """The tablet goes round the table, and each choice is laid face down."""

    on: bool = False


def passing_switch(desk: ThronesDesk) -> Node:
    slot = desk.device.keep(Passing())
    label, hint = say("thrones.ui.pass-round"), say("thrones.ui.pass-round.hint")
    return toggle("face-down", label, slot.value.on, lambda on: slot.update(on=on), hint=hint)


def face_down() -> Node:
    return h("span", icon("lock"), role="img", aria_label=say("thrones.ui.face-down"))


def handed_in() -> Node:
    return paragraph(badge(say("thrones.ui.handed-in"), symbol="lock", look="good"))
