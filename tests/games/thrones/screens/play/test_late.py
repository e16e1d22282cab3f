"""A tap on an area offers to enter what was forgotten there, where it belonged."""

from referee.journal.log import log
from tests.games.thrones.screens.table import NO_MARCHES, NO_RAIDS, QUIET_ROUND, REVEAL, Tablet, army
from tests.tables import enter

CALM = ["last-days-of-summer"] * 3
MUSTERING = [*QUIET_ROUND, {"do": "westeros", "cards": ["mustering", *CALM[1:]]}]
NOBODY_ELSE = {"do": "no-more-mustering"}


def march(origin, target, order="march", unit="footman"):
    return {"do": "march", "from": origin, "to": {target: {unit: 1}}, "order": order}


# Turn order is Baratheon, Lannister, Stark, Tyrell, Greyjoy.
BUT_STARK = [
    march("kingswood", "storms-end"),
    march("stoney-sept", "harrenhal"),
    march("dornish-marches", "starfall"),
    march("greywater-watch", "seagard"),
]


def offers(screen):
    return {name.removeprefix("late:") for name in screen.controls() if name.startswith("late:")}


def entered_late(tablet):
    """The numbers of such lines."""
    lines = log(tablet.journal, tablet.game, None, up_to=tablet.journal.open(tablet.game).head.number)
    return [line.number for line in lines if line.notes.mark in ("inserted", "changed")]


def test_a_forgotten_march_goes_in_at_its_houses_turn_and_collects_no_power(journal):
    tablet = Tablet(journal, [REVEAL, NO_RAIDS, *BUT_STARK, NO_MARCHES]).tap("area:pyke", "area:winterfell")
    tablet.tap("late:march", "area:karhold", "go:karhold:footman", "token:march")
    assert (entered_late(tablet), tablet.units("karhold")) == ([5], {"knight": 1})
    houses = tablet.tap("collect").position.houses
    assert (houses["greyjoy"].power, houses["stark"].power) == (7, 5)


def test_it_is_judged_there(journal):
    tablet = Tablet(journal, [REVEAL, NO_RAIDS, *BUT_STARK, NO_MARCHES])
    tablet.tap("area:winterfell", "late:march", "area:oldtown", "token:march")
    assert "rule:thrones.march.adjacent" in tablet.controls() and not entered_late(tablet)
    assert tablet.tap("held:overrule").units("oldtown") and entered_late(tablet) == [5]


def test_a_later_turn_is_taken_where_the_first_would_bring_a_conflict(journal):
    """Stark's ship carries the footman to Castle Black. Had it sailed off before, Stark's own march would not fit."""
    entries = [march("white-harbor", "castle-black"), NO_MARCHES]
    tablet = Tablet(
        journal,
        [REVEAL, NO_RAIDS, BUT_STARK[2], *entries],
        areas={"white-harbor": army("stark", footman=1), "the-narrow-sea": army("stark", ship=1)},
    )
    tablet.tap("area:the-shivering-sea", "late:march", "area:the-narrow-sea", "token:march-minus")
    assert tablet.units("the-narrow-sea") == {"ship": 2} and tablet.units("castle-black")
    assert entered_late(tablet) == [6]


def test_a_forgotten_raid_is_offered_during_the_marches_only_where_one_was_possible(journal):
    tablet = Tablet(journal, [REVEAL, NO_RAIDS, BUT_STARK[1]])
    assert offers(tablet.tap("area:winterfell")) == set()
    assert offers(tablet.tap("cancel", "area:kingswood")) == {"raid"}
    assert offers(tablet.tap("area:storms-end")) == set()
    tablet.tap("area:storms-end", "late:raid", "area:dornish-marches", "token:consolidate")
    assert tablet.position.houses["baratheon"].power == 6 and "no-more" in tablet.controls()


def test_an_order_that_is_accounted_for_is_offered_nothing_and_neither_is_a_phone(journal):
    named = {"do": "name-orders", "orders": {"pyke": "defence"}}
    closing = [NO_MARCHES, {"do": "consolidate", "areas": ["highgarden"]}]
    tablet = Tablet(journal, [REVEAL, NO_RAIDS, march("lannisport", "riverrun"), named, *closing])
    for area in ("lannisport", "pyke", "highgarden", "karhold"):
        assert offers(tablet.tap(f"area:{area}")) == set()
        tablet.tap("about:close")
    assert offers(tablet.tap("area:winterfell")) == {"march", "consolidate"}
    assert offers(tablet.phone("stark").tap("area:winterfell")) == set()


def test_a_known_march_that_was_passed_over_is_offered_while_the_step_is_open(journal):
    orders = {"kingswood": "march", "stoney-sept": "march", "winterfell": "march"}
    hasty = BUT_STARK[1] | {"overrule": ["thrones.round.turn-order"]}
    tablet = Tablet(journal, [hasty], orders=orders, stack=[{"step": "marches"}])
    tablet.tap("area:kingswood", "late:march", "area:storms-end", "march")
    assert entered_late(tablet) == [2] and tablet.units("storms-end")


def test_a_forgotten_consolidation_joins_the_old_line_and_leaves_waiting_orders_as_they_are(journal):
    closing = [{"do": "consolidate", "areas": ["pyke"]}, {"do": "westeros", "cards": CALM}]
    tablet = Tablet(journal, [REVEAL, NO_RAIDS, NO_MARCHES, *closing])
    enter(journal, tablet.game, {"do": "plan", "house": "tyrell", "orders": {"highgarden": "raid"}}, seat="tyrell")
    position = tablet.refresh().tap("area:winterfell", "late:consolidate", "collect").position
    assert (position.houses["greyjoy"].power, position.houses["stark"].power) == (7, 7)
    assert position.secrets["tyrell"].orders == {"highgarden": "raid"} and "reveal" in tablet.controls()


def test_a_second_helping_of_a_muster_joins_the_first(journal):
    first = {"do": "muster", "house": "stark", "recruits": [{"at": "winterfell", "unit": "footman", "upgrade": False}]}
    tablet = Tablet(journal, [*MUSTERING, first], houses={"stark": {"supply": 6}})
    tablet.tap("area:white-harbor", "late:muster", "recruit:footman", "muster")
    assert (tablet.units("winterfell")["footman"], tablet.units("white-harbor")) == (2, {"footman": 2})
    assert "muster" not in offers(tablet.tap("area:white-harbor"))


def test_a_house_that_never_mustered_goes_before_the_houses_after_it(journal):
    passes = [{"do": "muster", "house": house} for house in ("baratheon", "tyrell")]
    tablet = Tablet(journal, [*MUSTERING, *passes, NOBODY_ELSE, REVEAL])
    tablet.tap("area:winterfell", "late:muster", "upgrade:knight", "muster")
    assert (entered_late(tablet), tablet.units("winterfell")) == ([7], {"knight": 2})
