"""Games that stand just before a battle or inside one. Boards are written as in `steps.battle.field`."""

from referee.core.patch import difference, plain
from tests.games.thrones.steps.battle.field import Field
from tests.tables import enter, start_game
from tests.ui.tester import walk, words

# The rulebook's example of siege engines, as taps in the calculator.
ELEVEN_AGAINST_NINE = (
    *("castle", "attacker:knight:more", "attacker:siege_engine:more"),
    *("attacker:support:land", "attacker:support:1:footman:more", "attacker:support:1:siege_engine:more"),
    *["defender:knight:more"] * 3,
    *("defender:order:2", "defender:support:sea"),
)


def game_at(journal, field):
    """A stored game whose board is the field's."""
    game = start_game(journal, "thrones", **plain(field.position.setup))
    patch = difference(plain(position_of(journal, game)), plain(field.position))
    enter(journal, game, {"do": "correct", "position": patch})
    return game


def position_of(journal, game):
    return journal.open(game).table.position


def totals(screen):
    return [int(words(node)) for node in walk(screen.frame["tree"]) if node[1].get("class") == "total"][:2]


def riverlands(*variants, **changes):
    """Lannister is about to march 2 knights and a footman (5) on Stark's knight and footman (3) in Riverrun."""
    areas = {
        "lannisport": "lannister KKF march",
        "stoney_sept": "lannister F support",
        "riverrun": "stark KF",
    }
    field = Field(*variants, **areas | changes)
    field.marching("lannisport", "riverrun")
    return field


def at_the_cards(*variants, **changes):
    """6 against 3."""
    return riverlands(*variants, **changes).march("lannisport", "riverrun").do("support", attacker=["stoney-sept"])
