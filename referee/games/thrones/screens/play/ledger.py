"""Beside the map: the three tracks, the wildlings, and how each house stands."""

from functools import partial

from referee.games.thrones.model.ids import TRACKS, House, Track, house_name, house_names, name_of
from referee.games.thrones.queries.houses import castle_race, ending, stars
from referee.games.thrones.screens.play.sheets import tell_about_house
from referee.games.thrones.screens.scene import ThronesView
from referee.games.thrones.screens.widgets import TRACK_SYMBOLS, crest, house_badge
from referee.text import Text, say
from referee.ui.kit import Child, Node, Words, badge, findings, glyph, h, row, rule_link, table
from referee.ui.kit.rulings import RULE
from referee.ui.kit.things import thing_tap
from rulebook.schema import CONFIRMED


def ledger(view: ThronesView) -> Node:
    facts, position = view.facts, view.position
    castles, goal = castle_race(facts, position)
    wildlings = h(
        "button.t-card.t-wildlings",
        glyph("thrones/wildling", size="small.t-bare"),
        h("b", position.wildlings),
        h("small.t-label", say("thrones.sheet.wildlings")),
        tap=RULE + "thrones.wildlings.track",
        aria_label=say("thrones.ui.ledger.wildlings", strength=position.wildlings),
    )
    return h(
        "div.t-ledger",
        h("div.t-card.t-tracks", [_track(view, track) for track in TRACKS]),
        wildlings,
        _legend(),
        [_standing(view, house, castles[house], goal) for house in position.turn_order],
    )


def final_standings(view: ThronesView) -> Node:
    """From first to last, with the figures in the order in which they break a tie, and what the win rests on."""
    position, end = view.position, ending(view.facts, view.position)
    rule, evidence, columns = end.rule, end.evidence, end.counted
    head: list[Words] = [say(f"thrones.ui.final.{column}") for column in ("house", *columns)]

    def line(rank: int, house: House, score: tuple[int, ...]) -> list[Child]:
        figures: list[Child] = [*score[:-1], say("thrones.ui.final.place", place=position.turn_order.index(house) + 1)]
        marked = [
            h("b.t-deciding", figure) if column == end.deciding and rank == 0 else figure
            for column, figure in zip(columns, figures, strict=False)
        ]
        return [house_badge(house, tap=thing_tap("thrones", "house", house)), *marked]

    rows = [line(rank, *standing) for rank, standing in enumerate(end.figures.items())]
    mark = None if evidence in CONFIRMED else badge(say(f"evidence.{evidence}"), symbol="question", look="gold")
    why = row(rule_link(rule, say(f"thrones.ui.final.rule.{rule.rpartition('.')[2]}")), mark)
    return h("div.t-final.column", why, table(head, rows), findings(end.doubts))


def _track(view: ThronesView, track: Track) -> Node:
    position = view.position
    places = [
        h("span", crest(house), _stars(stars(view.facts, position, house)) if track == "kings-court" else None)
        for house in position.tracks[track]
    ]
    spent = track == "fiefdoms" and position.blade_used
    borrower = position.borrowed.get(track)
    label = h("small.t-label", name_of("label", track))
    token = h("span.t-prize", glyph(TRACK_SYMBOLS[track], size="small"), borrower and crest(borrower), data_spent=spent)
    tap, words = thing_tap("thrones", "track", track), _track_in_words(view, track, spent=spent)
    return h("div.t-track", label, token, places, tap=tap, role="img", aria_label=words)


def _stars(count: int) -> Node | None:
    return h("i", count, h("small", "★")) if count else None


def _track_in_words(view: ThronesView, track: Track, *, spent: bool) -> Text:
    return say(
        "thrones.ui.ledger.track.spent" if spent else "thrones.ui.ledger.track",
        track=name_of("track", track),
        houses=house_names(view.position.tracks[track]),
        holder=house_name(view.position.holder(track)),
    )


def _standing(view: ThronesView, house: House, castles: int, goal: int) -> Node:
    state = view.position.houses[house]
    values = {"castles": castles, "goal": goal, "power": state.power, "supply": state.supply}
    return h(
        f"button.t-card.t-standing.t-{house}",
        view.player(house),
        h("span.t-race", crest(house), _figure("city", castles), h("small", f"/{goal}")),
        h("span.t-bar", style=f"--share:{min(100, 100 * castles // goal)}%"),
        h("span.t-means", _figure("power", state.power), _figure("barrel", state.supply)),
        tap=f"house:{house}",
        on=partial(tell_about_house, view, house),
        aria_label=say("thrones.ui.ledger.house", house=house_name(house), **values),
    )


def _legend() -> Node:
    """For the figures of the houses below it, which name themselves to a screen reader."""
    signs = {
        "city": ("castles", "victory.instant"),
        "power": ("power", "symbol.power"),
        "barrel": ("supply", "supply.limits"),
    }
    names = [
        h(
            "small.t-label",
            glyph(f"thrones/{sign}", size="t-bare.t-tiny"),
            name_of("label", name),
            tap=f"{RULE}thrones.{rule}",
        )
        for sign, (name, rule) in signs.items()
    ]
    return h("div.t-legend", names, aria_hidden="true")


def _figure(symbol: str, number: int) -> Node:
    return h("b", glyph(f"thrones/{symbol}", size="t-bare.t-tiny"), number)
