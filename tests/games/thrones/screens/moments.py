"""A game at every kind of step, with routed units, known orders, a used blade and a ban where the step allows."""

from tests.games.thrones.scene import Scene
from tests.games.thrones.screens.battlefield import game_at, position_of
from tests.games.thrones.steps.battle.field import Field
from tests.tables import enter
from tests.ui.tester import Tester

VARIANTS = ("fortifications", "one-time-orders")
BOARD = {
    "lannisport": "lannister KKF march",
    "stoney_sept": "lannister F support",
    "riverrun": "stark KFf# unknown",
    "seagard": "stark Fk unknown",
    "winterfell": "stark FF march-star",
    "harrenhal": "baratheon F raid",
    "dragonstone": "baratheon KF consolidate",
    "the_twins": "greyjoy *",
    "pyke": "greyjoy FFK unknown",
    "highgarden": "tyrell KF defence",
}
UNORDERED = {area: " ".join(text.split()[:2]) for area, text in BOARD.items()}
BIDS = {"stark": 1, "lannister": 1, "baratheon": 1, "greyjoy": 1, "tyrell": 0}


def acting(step, *variants, **changes):
    scene = Scene(*VARIANTS, *variants, step=step, **BOARD | changes).set(
        "stark", discards=("robb-stark", "maester-luwin")
    )
    return scene.set(round=3, drawn=("supply", "rains-of-autumn"), blade_used=True, deceived="tyrell")


def between_rounds(step, *cards, **changes):
    scene = Scene(*VARIANTS, **UNORDERED).set(round=3, drawn=("feast-for-crows",), **changes)
    return scene.set("stark", discards=("robb-stark", "maester-luwin")).jump(step, *cards)


def hungry():
    scene = Scene(karhold="stark FFK", castle_black="stark FFK", kingswood="baratheon FFK", storms_end="baratheon FFK")
    return scene.set(round=3).jump("supply")


def fighting(*variants):
    return acting("marches", *variants).march("lannisport", "riverrun")


def at_cards(*variants):
    return fighting(*variants).do("support", attacker=["stoney-sept"])


def duel(attacker, defender, cards, **more):
    field = Field(lannisport=f"{attacker} march", riverrun=defender, **more).march("lannisport", "riverrun")
    return field.cards(*cards)


def one_time(step, area, order):
    scene = acting(step).set(one_time={area: order})
    return scene.set(scene.position.occupier(area), spent=(order,))


MOMENTS = {
    "westeros": lambda: between_rounds("westeros"),
    "winter": lambda: between_rounds("westeros").draw("winter-is-coming"),
    "fill-queue": lambda: Scene("westeros-queue"),
    "reconcile": hungry,
    "muster": lambda: between_rounds("mustering", "clash-of-kings", "wildling-attack"),
    "auction": lambda: between_rounds("auction-fiefdoms"),
    "tie": lambda: between_rounds("auction-fiefdoms").do("bids", bids=BIDS),
    "wildlings": lambda: between_rounds("wildlings", wildlings=6),
    "wildling-reward": lambda: between_rounds("wildlings", wildlings=2).do("bids", bids={"stark": 3}),
    "wildling-losses": lambda: between_rounds("wildlings", wildlings=6).do("bids", bids=BIDS),
    "planning": lambda: between_rounds("planning").do("plan", house="tyrell", orders={"highgarden": "march"}),
    "raven": lambda: acting("raven"),
    "raids": lambda: one_time("raids", "pyke", "iron-fleet"),
    "marches": lambda: one_time("marches", "winterfell", "forced-march"),
    "consolidate": lambda: one_time("consolidate", "lannisport", "recruit"),
    "port-capture": lambda: Field(
        "ports", winterfell="stark F march", white_harbor="baratheon *", port_of_white_harbor="baratheon SS"
    ).march("winterfell", "white-harbor"),
    "battle-support": fighting,
    "battle-cards": lambda: at_cards("random-cards"),
    "battle-reveal": lambda: at_cards("new-house-cards").cards("lannister-new-2", "stark-new-1"),
    "battle-ability": lambda: duel(
        "lannister KK",
        "stark F",
        ("cersei-lannister", "catelyn-stark"),
        winterfell="stark F march",
        karhold="stark F raid",
    ),
    "battle-blade": lambda: duel("greyjoy F", "stark KF", ("aeron-damphair", "catelyn-stark")),
    "battle-casualties": lambda: duel("lannister KKK", "stark KF", ("kevan-lannister", "catelyn-stark")),
    "battle-retreat": lambda: duel("lannister KKK", "stark KF", ("tyrion-lannister", "catelyn-stark")),
    "game-over": lambda: acting("consolidate").set(round=10).jump("game-over"),
}


def at(journal, moment, **address):
    """The tablet of a stored game at one of `MOMENTS`, or at any field."""
    field = MOMENTS[moment]() if isinstance(moment, str) else moment
    sealed, game = field.position.secrets, game_at(journal, field.set(secrets={}))
    enter(journal, game, *({"do": "plan", "house": house, "orders": one.orders} for house, one in sealed.items()))
    assert position_of(journal, game).task.step == (moment if isinstance(moment, str) else field.step)
    tablet = Tester(journal, game=game, **address)
    tablet.game = game
    return tablet
