"""This device's language and theme, and the table key."""

from referee.core.model import Model
from referee.journal.access import renew_table_key
from referee.pages.frame import Content
from referee.pages.invitation import invitation
from referee.pages.keeping import keeping_panel
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, button, chips, h, note, panel, paragraph, row
from referee.ui.seat_view import AnySeatView
from rulebook.schema import Language

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "de": "Deutsch", "fr": "Français"}


class Renewal(Model):
    asked: bool = False


def page(device: Device, view: AnySeatView | None) -> Content:
    preferences = device.preferences

    def speak(language: Language) -> None:
        preferences.update(language=language)
        device.turn_to(lang="")

    themes = {theme: say(f"ui.theme.{theme}") for theme in ("auto", "light", "dark")}
    this_device = panel(
        say("ui.this-device"),
        chips("language", say("ui.language"), LANGUAGE_NAMES, [device.language], speak),
        chips(
            "theme", say("ui.theme"), themes, [preferences.value.theme], lambda theme: preferences.update(theme=theme)
        ),
        h("p.note.with-wake-lock", say("ui.awake")),
        sleep_warning(),
    )
    table_key = _table_key(device) if device.host.phones and not (view and view.seat) else None
    keeping = keeping_panel(device, here) if (here := device.host.installation) else None
    return Content(say("ui.settings"), h("div.halves", this_device, table_key, keeping))


def sleep_warning() -> Node:
    return h("p.note.without-wake-lock", say("ui.may-sleep"))


def _table_key(device: Device) -> Node:
    if not device.host.keyed:
        return panel(say("ui.table-key"), paragraph(say("ui.needs-lan")))
    renewal = device.keep(Renewal())

    def renew() -> None:
        renewal.clear()
        device.turn_to(key=renew_table_key(device.journal.store))
        device.tell(say("ui.table-key.renewed"))

    if renewal.value.asked:
        ways = [
            button("key:sure", say("ui.table-key.sure"), renew, look="danger"),
            button("key:keep", say("ui.cancel"), renewal.clear),
        ]
    else:
        ways = [button("key:renew", say("ui.table-key.renew"), lambda: renewal.update(asked=True))]
    return panel(
        say("ui.table-key"), note(say("ui.table-key.hint")), invitation(device, key=device.route["key"]), row(ways)
    )
