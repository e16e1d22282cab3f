"""Cards, foes and tiles: what is printed on one, and where it is."""

from referee.core.guide import Question, Reply, plainly
from referee.games.ring.model.ids import HOBBITS, hobbit_name, named
from referee.games.ring.model.wording import amount
from referee.games.ring.queries.questions.common import HOW_MANY, YES_OR_NO, Questions, RingAsked, listed
from referee.games.ring.queries.things.cards import foe_whereabouts, tiles_left, whereabouts
from referee.games.ring.rules import bag, costs
from referee.games.ring.rules.hands import holder, in_game
from referee.games.ring.steps.interruptions import GANDALF
from referee.games.ring.variants.friends_and_foes import foes
from referee.text import say
from rulebook.ring.components import ACTIVITIES

FEATURE = "ring.cards.feature"


def _symbols(asked: RingAsked) -> Reply | None:
    name = asked.the("card")
    card = asked.facts.cards[name]
    if card.symbol is None or any(asked.says(other) for other in (*ACTIVITIES, "wild") if other != card.symbol):
        return None
    line = plainly(say("ring.cost.symbols", count=card.count, symbol=named("symbol", card.symbol)))
    value = card.count if asked.says("many") else card.symbol
    return Reply(say("ring.question.symbols", card=named("card", name)), [line], [FEATURE], value=value)


def _colour(asked: RingAsked) -> Reply | None:
    name = asked.the("card")
    if (colour := asked.facts.cards[name].colour) is None:
        return None
    question = say("ring.question.colour", card=named("card", name))
    return Reply(question, [plainly(say(f"ring.thing.colour.{colour}"))], [FEATURE], value=colour)


def _won_in(asked: RingAsked) -> Reply | None:
    name = asked.the("card")
    if not (place := asked.facts.cards[name].place):
        return None
    question = say("ring.question.won-in", card=named("card", name))
    return Reply(question, [plainly(named("place", place))], [FEATURE], value=place)


def _holder(asked: RingAsked) -> Reply | None:
    facts, now, name, hobbit = asked.facts, asked.position, asked.the("card"), asked.the("hobbit")
    if facts.cards[name].kind == "hobbit":
        return None
    held_by, lines = holder(facts, now, name), [whereabouts(facts, now, name)]
    if hobbit:
        question = say("ring.question.has-card", hobbit=hobbit_name(hobbit), card=named("card", name))
        return Reply(question, lines, [FEATURE], None if held_by == "someone" else held_by == hobbit)
    question = say("ring.question.holder", card=named("card", name))
    return Reply(question, lines, [FEATURE], value=held_by if held_by in HOBBITS else None)


def _is_spent(asked: RingAsked) -> Reply | None:
    """A card that is still to be won is neither used nor at hand, and the referee sees no hand."""
    facts, now, name, hobbit = asked.facts, asked.position, asked.the("card"), asked.the("hobbit")
    card, held_by = facts.cards[name], holder(facts, now, name)
    if card.kind in ("hobbit", "nazgul") or hobbit not in (None, held_by, card.owner):
        return None
    known = held_by is not None and (held_by != "someone" or card.kind != "feature")
    lines, rules = [whereabouts(facts, now, name)], ["ring.gandalf.call" if card.kind == "gandalf" else FEATURE]
    if asked.says("spent", "past"):
        question = say("ring.question.spent", card=named("card", name))
        return Reply(question, lines, rules, held_by == "gone" if known else None)
    return Reply(
        say("ring.question.unspent", card=named("card", name)), lines, rules, held_by != "gone" if known else None
    )


def _gandalf_cards(asked: RingAsked) -> Reply:
    facts, now, spent = asked.facts, asked.position, asked.says("spent")
    cards = [name for name, card in facts.cards.items() if card.kind == "gandalf" and in_game(now, card)]
    those = [name for name in cards if (holder(facts, now, name) == "gone") == spent]
    question = say("ring.question.gandalf.spent" if spent else "ring.question.gandalf.left")
    return listed(asked, question, "card", those, "ring.gandalf.call")


def _can_call(asked: RingAsked) -> Reply | None:
    """A card in his hand might stand in for shields, and then the answer is only what he holds."""
    facts, now, hobbit = asked.facts, asked.position, asked.the("hobbit")
    if not now.alive(hobbit):
        return None
    shields, ways = now.hobbits[hobbit].shields, costs.ways_to_pay(facts, now, GANDALF, [hobbit], "gandalf")
    line = say("ring.answer.call", hobbit=hobbit_name(hobbit), shields=amount("shield", shields), cost=GANDALF.shields)
    verdict = True if shields >= GANDALF.shields else None if list(ways) else False
    return Reply(say("ring.question.call", hobbit=hobbit_name(hobbit)), [line], ["ring.gandalf.call"], verdict)


def _foes(asked: RingAsked) -> Reply | None:
    now = asked.position
    if not now.has_box("friends-and-foes"):
        return None
    if asked.says("defeated"):
        return listed(asked, say("ring.question.foes.defeated"), "foe", now.foes.defeated, "ring.foes.trophies")
    if asked.says("bag"):
        return listed(asked, say("ring.question.foes.deck"), "foe", foes.deck(asked.facts, now), "ring.foes.reveal")
    if asked.says("leftmost"):
        lines = [plainly(named("foe", foe), foes.price(asked.facts, foe)) for foe in now.foes.line[:1]] or [plainly()]
        return Reply(
            say("ring.question.foes.leftmost"), lines, ["ring.foes.defeat"], value=next(iter(now.foes.line), None)
        )
    return listed(asked, say("ring.question.foes.line"), "foe", now.foes.line, "ring.foes.limit")


def _foe(asked: RingAsked) -> Reply:
    now, foe = asked.position, asked.the("foe")
    lines, name = [foe_whereabouts(now, foe)], named("foe", foe)
    if asked.says("who"):
        question = say("ring.question.foe.victor", foe=name)
        return Reply(question, lines, ["ring.foes.trophies"], value=now.foes.defeated.get(foe))
    if asked.says("where"):
        return Reply(say("ring.question.foe.where", foe=name), lines, ["ring.foes.reveal"])
    if asked.says("defeated", "defeat", "dead"):
        return Reply(say("ring.question.foe.defeated", foe=name), lines, ["ring.foes.defeat"], foe in now.foes.defeated)
    return Reply(say("ring.question.foe.shown", foe=name), lines, ["ring.foes.reveal"], foe in now.foes.line)


def _tiles(asked: RingAsked) -> Reply | None:
    facts, now, tile = asked.facts, asked.position, asked.the("tile")
    name, lines = named("tile", tile), [tiles_left(facts, now, tile)]
    if asked.says("drawn"):
        return Reply(
            say("ring.question.tiles.drawn", tile=name), lines, ["ring.turn.tile-mix"], value=now.tiles.get(tile, 0)
        )
    if not asked.says("tile", "bag") and facts.tiles[tile].activity:
        return None  # it may be the line of that name
    left = bag.left(facts, now, tile)
    return Reply(say("ring.question.tiles.left", tile=name), lines, ["ring.turn.tile-mix"], value=left)


QUESTIONS: Questions = (
    Question(_symbols, "@card symbol|wild|friendship|travelling|hiding|fighting many|what", "card get"),
    Question(_colour, "@card colour", "what card"),
    Question(_won_in, "@card where|place get|won", "what can card"),
    Question(_is_spent, "@card @hobbit? spent", "why past passive card", "game"),
    Question(_holder, "@card who have|hold|carry", "left card hobbit", "game"),
    Question(_holder, "@card @hobbit have|hold|carry", YES_OR_NO + "card", "game"),
    Question(_holder, "@card where be", "card", "game"),
    Question(_is_spent, "@card @hobbit? use past", "card", "game"),
    Question(_is_spent, "@card left", "why card", "game"),
    Question(_gandalf_cards, "gandalf card spent what|many", "past passive", "game"),
    Question(_gandalf_cards, "gandalf card left", HOW_MANY + "can use call", "game"),
    Question(_can_call, "@hobbit gandalf call can|enough", YES_OR_NO + "shield", "game"),
    Question(_can_call, "@hobbit gandalf enough shield", YES_OR_NO, "game"),
    Question(_foe, "@foe defeated|dead", "why who past passive foe", "game"),
    Question(_foe, "@foe defeat past", "who foe", "game"),
    Question(_foe, "@foe where be", "foe", "game"),
    Question(_foe, "@foe shown|track", YES_OR_NO + "foe", "game"),
    Question(_foes, "foe defeated many|what", "past passive", "game"),
    Question(_foes, "foe bag left many", "", "game"),
    Question(_foes, "foe leftmost", "what who shown track", "game"),
    Question(_foes, "foe many|what shown|track|now|we", "left", "game"),
    Question(_tiles, "@tile many drawn", "tile past passive", "game"),
    Question(_tiles, "@tile left", HOW_MANY + "tile bag", "game"),
)
