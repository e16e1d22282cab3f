"""A deleted game: taking that back, or erasing it for good."""

from functools import partial

from referee.core.model import Model
from referee.journal.deleting import erase, take_back
from referee.journal.open_game import OpenGame
from referee.pages.frame import Content
from referee.pages.names import game_name
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import button, h, note, panel, paragraph, row, sheet


class Erasing(Model):
    asked: str = ""  # for this game


def page(device: Device, game: OpenGame) -> Content:
    store, erasing, name = device.journal.store, device.keep_on_page(Erasing()), game_name(game.game.id, game.name)

    def restore() -> None:
        take_back(store, game.id)
        device.go()

    def erase_it() -> None:
        erase(store, game.id)
        device.go(game="")
        device.tell(say("ui.erased", name=name))

    ways = (
        button("deleted:back", say("ui.deleted.back"), restore, symbol="undo", look="primary"),
        button("deleted:erase", say("ui.erase.ask"), partial(erasing.update, asked=game.id), symbol="bin"),
    )
    status = game.head.status
    stands = note(status.chapter, " · ", status.outcome.text if status.outcome else game.head.story)
    told = panel(
        say("ui.deleted"),
        stands if game.head.number else None,
        paragraph(say("ui.deleted.hint")),
        row(ways, look="fill"),
    )
    answers = (
        button("erase:cancel", say("ui.cancel"), erasing.clear),
        button(f"erase:{game.id}", say("ui.erase"), erase_it, symbol="bin", look="danger"),
    )
    sure = (paragraph(say("ui.erase.hint", name=name)), row(answers, look="fill"))
    over = sheet("erase", say("ui.erase.sure"), erasing.clear, sure) if erasing.value.asked == game.id else None
    return Content(name, h("div.column.narrow", told), over=over)
