"""Seeded: typed in any language about a position from random play, a question gets the tracker's own judgement."""

from collections import Counter
from itertools import pairwise
from random import Random

from referee.core.ruling import rule_on
from referee.core.things import Setting
from referee.games import guide_of
from referee.games.ring.game import GAME as RING
from referee.games.ring.model.entries import CallGandalf
from referee.games.ring.model.ids import hobbit_name
from referee.games.thrones.entries import March, Raid
from referee.games.thrones.game import GAME as THRONES
from referee.games.thrones.model.ids import area_name
from referee.games.thrones.model.position import manned_by
from referee.games.thrones.model.units import parts
from referee.games.thrones.rules.board import board_of, within_reach
from referee.lookup import Subject, look_up
from referee.text import render
from rulebook.schema import LANGUAGES
from tests.games.ring.setups import choose, random_setup
from tests.games.thrones.queries.test_agreement import at, names, verdict_on
from tests.lookup.positions import said
from tests.random_play import play

MARCH = {
    "en": ("can I march to {target} from {origin}", "why can't {origin} march into {target}"),
    "de": ("kann ich von {origin} nach {target} marschieren", "warum kann {origin} nicht nach {target} ziehen"),
    "fr": ("puis-je marcher vers {target} depuis {origin}", "pourquoi {origin} ne peut pas marcher sur {target}"),
}
RAID = {
    "en": ("can {target} be raided from {origin}", "why can't {origin} raid {target}"),
    "de": ("kann ich mit {origin} {target} plündern", "warum kann {origin} {target} nicht plündern"),
    "fr": ("puis-je piller {target} depuis {origin}", "pourquoi {origin} ne peut pas piller {target}"),
}


def answer(table, query, seat=None):
    game = table.game
    setting = Setting(table.facts, game.view(table.position, seat), seat)
    return said(look_up(query, [Subject(game.id, guide_of(game.id), setting)], game=game.id, limit=1))


def compare(table, house, wordings, origin, target, ruled, rng):
    """Asked why, it is exact. Asked plainly, it may withhold a no that rests only on the army's order."""
    language = rng.choice(LANGUAGES)
    ends = {"origin": render(area_name(origin), language), "target": render(area_name(target), language)}
    plain, why = (wording.format(**ends) for wording in wordings[language])
    assert answer(table, why, house)[0] is ruled, why
    assert answer(table, plain, house)[0] in ((True,) if ruled else (ruled, None)), plain


def test_marches():
    rng, verdicts = Random(1), Counter()
    for table, house, _ in at("marches"):
        facts, position = table.facts, table.position
        for origin in rng.sample(own := manned_by(position, house), min(2, len(own))):
            groups = [units for units in parts(position.areas[origin].everyone) if units]
            reach, anywhere = within_reach(facts, position, house, origin), sorted(board_of(facts, position).areas)
            for target in sorted({*rng.sample(reach, min(2, len(reach))), rng.choice(anywhere)} - {origin}):
                tried = [(units, order) for units in groups for order in names(table, origin, "march")]
                ruled = verdict_on(table, (March(origin=origin, to={target: u}, order=order) for u, order in tried))
                compare(table, house, MARCH, origin, target, ruled, rng)
                verdicts[ruled] += 1
    assert min(verdicts[True], verdicts[False]) > 5


def test_raids():
    rng, verdicts = Random(2), Counter()
    for table, house, _ in at("raids"):
        for origin in manned_by(table.position, house):
            near = board_of(table.facts, table.position).neighbours[origin]
            for target in [area for area in near if table.position.occupier(area)][:2]:
                raids = (
                    Raid(origin=origin, targets=[target], order=own, orders={target: theirs} if theirs else {})
                    for own in names(table, origin, "raid")
                    for theirs in names(table, target, "raid", "support", "consolidate", "defence")
                )
                ruled = verdict_on(table, raids)
                compare(table, house, RAID, origin, target, ruled, rng)
                verdicts[ruled] += 1
    assert min(verdicts[True], verdicts[False]) > 3


def test_retreats():
    asked = list(at("battle-retreat"))
    for table, _, _ in asked:
        offered = {offer.to for offer in THRONES.offers(table.facts, table.position)} - {None}
        assert set(answer(table, "where can I retreat")[1]) == offered
    assert len(asked) > 3


def journeys():
    for seed, boxes in enumerate([(), ("friends-and-foes",)]):
        rng, seen = Random(seed), []
        setup, facts = random_setup(rng, boxes, players=4)
        play(RING, setup, rng, choose, seen.append, facts=facts)
        yield rng, seen


def test_the_ring():
    """What lookup says will come is what the tracker then does, and who can pay Gandalf is whom it lets."""
    checked = Counter()
    for rng, tables in journeys():
        for before, after in pairwise(tables):
            then, now = before.position, after.position
            if then.place != now.place or not then.on_board or then.ending or now.ending:
                continue
            if now.events == then.events + 1:
                event = before.facts.place(now.place).events[then.events]
                assert answer(before, "which event is next")[1] == event
                checked["event"] += 1
            if now.turn == then.turn + 1 and len(now.living()) == len(then.living()):
                assert answer(before, "wer ist als Nächstes dran")[1] == now.active
                checked["turn"] += 1
        for table in rng.sample([table for table in tables if table.position.top.step == "action"], 12):
            for hobbit in table.position.living():
                verdict, _ = answer(table, f"{render(hobbit_name(hobbit), 'fr')} peut-il appeler Gandalf")
                refusals = rule_on(table, CallGandalf(card="foresight", hobbit=hobbit)).refusals
                if verdict is not None and table.position.cards.get("foresight") != "gone":
                    assert verdict == (not refusals), refusals
                    checked[verdict] += 1
    assert min(checked[kind] for kind in ("event", "turn", True, False)) > 0, checked
