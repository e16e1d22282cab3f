"""What passes between the phones and the tablet: whose move it is, a move that waits for the table, and its fate."""

from functools import partial

from referee.core.entries import Entry
from referee.core.model import Model
from referee.journal import appeals
from referee.journal.notes import Appeal
from referee.pages.refusal import last_word
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, button, findings, h, icon, icon_button, row, sheet
from referee.ui.past_view import PastView
from referee.ui.seat_view import AnySeatView


class Read(Model):
    versions: tuple[int, ...] = ()


class Hearing(Model):
    """The appeal that the tablet has opened."""

    version: int | None = None


def strips(view: AnySeatView) -> Children:
    """Below the bar, on every page."""
    if view.seat:
        yield _words(view)
        yield _waiting(view) or (_your_move(view) if view.is_awaited else None)
    elif not isinstance(view, PastView):
        yield [_call(view, appeal) for appeal in view.open_game.notes.post.appeals]


def appeal_sheet(view: AnySeatView) -> Node | None:
    journal, game, slot = view.device.journal, view.open_game, view.device.keep(Hearing(), view.open_game.id)
    appeal = next((it for it in game.notes.post.appeals if it.version == slot.value.version), None)
    if view.seat or appeal is None:
        return None

    def allow(entry: Entry) -> None:
        appeals.allow(journal, game.id, appeal, entry, view.device.tap_id)

    possible = not any(finding.final for finding in appeal.findings)
    ways = last_word(view.game.entry_adapter.validate_python(appeal.entry), appeal.findings, allow) if possible else ()
    no = button(
        "appeal:no", say("seat.appeal.no"), partial(appeals.turn_down, journal, game.id, appeal), look="primary"
    )
    body = (h("div.aside", h("b", appeal.story)), findings(appeal.findings), row(ways, no, look="fill"))
    return sheet("appeal", _asks(view, appeal), slot.clear, body)


def overtaken_by(view: AnySeatView) -> Node | None:
    """For a tap that came too late: what the other device has entered."""
    head, names = view.open_game.head, view.game.seats(view.setup)
    if not head.number or isinstance(view, PastView):
        return None
    if head.notes.author and head.notes.author in names:
        return h("small", say("seat.last-entry.by", seat=names[head.notes.author], story=head.story))
    return h("small", say("seat.last-entry", story=head.story))


def _your_move(view: AnySeatView) -> Node:
    names = view.game.seats(view.setup)
    if ahead := [names[seat] for seat in view.ahead]:
        first = h("small", say("seat.ahead", seats=ahead, count=len(ahead)))
        return h("div.news.in-line", h("span", say("seat.in-line"), first), role="status")
    words = h("span", say("seat.your-move", seat=names[view.seat or ""]))
    return h("div.news.your-move", words, role="status")


def _waiting(view: AnySeatView) -> Node | None:
    appeal = next((it for it in view.open_game.notes.post.appeals if it.seat == view.seat), None)
    if appeal is None:
        return None
    back = partial(appeals.withdraw, view.device.journal, view.open_game.id, appeal.seat)
    return _strip("asking", say("seat.appeal.waiting"), appeal.story, button("appeal:back", say("ui.held.back"), back))


def _words(view: AnySeatView) -> Node | None:
    slot = view.device.keep(Read(), view.open_game.id)
    own = [word for word in view.open_game.notes.post.told if word.seat == view.seat]
    unread = [word for word in own if word.version not in slot.value.versions]
    if not unread:
        return None
    what = unread[-1].what
    stories = [word.story for word in unread if word.what == what]
    read = partial(slot.set, Read(versions=tuple(word.version for word in own)))
    close = icon_button("notice:read", "close", say("ui.close"), read)
    return _strip(what, say(f"seat.told.{what}", count=len(stories)), stories, close)


def _call(view: AnySeatView, appeal: Appeal) -> Node:
    hear = partial(view.device.keep(Hearing(), view.open_game.id).update, version=appeal.version)
    decide = button(f"notice:appeal:{appeal.seat}", say("mend.decide"), hear, look="primary")
    return _strip("asking", _asks(view, appeal), appeal.story, decide)


def _asks(view: AnySeatView, appeal: Appeal) -> Text:
    return say("seat.appeal.asks", seat=view.game.seats(view.setup).get(appeal.seat, appeal.seat))


def _strip(look: str, title: Text, stories: Text | list[Text], way: Child) -> Node:
    told = [h("small", story) for story in (stories if isinstance(stories, list) else [stories])]
    symbol = {"asking": "question", "allowed": "check", "refused": "refusal"}.get(look, "undo")
    return h(f"div.news.{look}", icon(symbol), h("span", title, told), way, role="alert")
