"""Change in a mend: the screen opens where the old entry was made."""

from referee.core.entries import Entry
from referee.games.ring.model import entries
from referee.games.ring.queries.play import open_question, takes_symbols
from referee.games.ring.screens.play.any_time import Caller
from referee.games.ring.screens.play.ask import reject, show_palette
from referee.games.ring.screens.play.choices import Retapped, opener
from referee.games.ring.screens.widgets import RingView


def fill_in(view: RingView, entry: Entry) -> None:
    match entry:
        case entries.RejectTile():
            reject(view, on=True)
        case entries.AddEffect():
            for choice in open_question(view.facts, view.position).choices:
                if choice.entry == entry.but(overrule=(), facts={}):
                    show_palette(view, choice.group)
        case entries.SauronCard() if takes_symbols(view.position):
            view.draft(Retapped()).update(symbols=entry.symbols)
        case entries.CallGandalf():
            view.draft(Caller()).update(hobbit=entry.hobbit)
            opener(view, "gandalf")()
        case entries.UseCard() | entries.Discard():
            opener(view, "cards")()
        case entries.Fight() if entry.using:
            opener(view, "cards")()
        case entries.WearRing():
            opener(view, "ring")()
        case entries.Differs():
            opener(view, "events")()
