"""A Thrones game put into any position, for the tests of its screens."""

from referee.core.patch import difference, merge, plain
from referee.journal.access import give_seat
from tests.tables import enter, start_game
from tests.ui.tester import Tester

FIVE = ["baratheon", "lannister", "stark", "greyjoy", "tyrell"]
REVEAL, NO_RAIDS, NO_MARCHES = {"do": "reveal-orders"}, {"do": "no-more-raids"}, {"do": "no-more-marches"}
QUIET_ROUND = [REVEAL, NO_RAIDS, NO_MARCHES, {"do": "consolidate"}]


def army(house, **units):
    return {"house": house, "units": units}


def arranged(journal, entries=(), *, variants=(), areas=None, options=None, **patch):
    """The start position with `areas` put in place of what stood there, then the patch, then the entries."""
    players = [*FIVE, "martell"] if "martell" in variants else FIVE
    game = start_game(journal, "thrones", players=players, variants=list(variants), options=options or {})
    before = plain(position_of(journal, game))
    after = merge(before | {"areas": before["areas"] | (areas or {})}, patch)
    if change := difference(before, after):
        enter(journal, game, {"do": "correct", "position": change})
    enter(journal, game, *entries)
    return game


def position_of(journal, game):
    return journal.open(game).table.position


class Tablet(Tester):
    def __init__(self, journal, entries=(), **how):
        self.journal, self.game = journal, arranged(journal, entries, **how)
        super().__init__(journal, game=self.game)

    @property
    def position(self):
        return position_of(self.journal, self.game)

    def phone(self, house):
        return Tester(self.journal, seat=give_seat(self.journal.store, self.game, house))

    def units(self, area):
        return self.position.areas[area].units if area in self.position.areas else {}

    def lit(self, *lights):
        return {
            name.removeprefix("area:") for name, about in self.controls().items() if about.get("data-light") in lights
        }
