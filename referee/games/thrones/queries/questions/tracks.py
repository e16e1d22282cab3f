"""The influence tracks with their tokens and stars, the round and the wildlings."""

from dataclasses import replace

from referee.core.guide import Question, Reply, plainly
from referee.games.thrones.engine.flow import open_step
from referee.games.thrones.model.ids import Track, house_name, house_names, name_of
from referee.games.thrones.model.limits import LAST_ROUND
from referee.games.thrones.queries.questions.common import HOW_MANY, YES_OR_NO, Questions, ThronesAsked, number
from referee.games.thrones.rules.orders import stars, stars_in_doubt
from referee.games.thrones.rules.victory import outcome
from referee.text import say


def _is_stated(asked: ThronesAsked, track: Track) -> bool:
    return asked.setting.sketch is None or track not in asked.setting.sketch.open_tracks


def _token(asked: ThronesAsked) -> Reply | None:
    track, house = asked.the("track"), asked.the("house")
    if not _is_stated(asked, track):
        return None
    holder, token, rules = asked.position.holder(track), name_of("token", track), [f"thrones.tracks.{track}"]
    if house:
        question = say("thrones.question.has-token", house=house_name(house), token=token)
        # "Still has the blade" may ask whether it is unused.
        vague = asked.says("left") and track == "fiefdoms" and house == holder and asked.position.blade_used
        lines = [say("thrones.thing.token-held", house=house_name(holder))]
        lines += [say("thrones.thing.blade-used")] if vague else []
        return Reply(question, lines, rules, None if vague else house == holder)
    return Reply(say("thrones.question.token", token=token), [plainly(house_name(holder))], rules, value=holder)


def _ranks(asked: ThronesAsked) -> Reply | None:
    track, house, end = asked.the("track"), asked.the("house"), asked.cue_among(["first", "last"])
    if not _is_stated(asked, track) or (asked.says("first", "last") and not end):
        return None
    order, name, rules = asked.position.tracks[track], name_of("track", track), [f"thrones.tracks.{track}"]
    whole = say("thrones.thing.ranks", houses=house_names(order))
    if end:
        there, question = order[0 if end == "first" else -1], say(f"thrones.question.{end}", track=name)
        if house:
            question = say(f"thrones.question.is-{end}", house=house_name(house), track=name)
            return Reply(question, [whole], rules, house == there)
        return Reply(question, [plainly(house_name(there)), whole], rules, value=there)
    if house:
        place, question = order.index(house) + 1, say("thrones.question.place", house=house_name(house), track=name)
        return Reply(question, [say("thrones.answer.place", place=place), whole], rules, value=place)
    return Reply(say("thrones.question.ranks", track=name), [whole], rules, value=list(order))


def _blade(asked: ThronesAsked) -> Reply | None:
    position = asked.position
    if asked.the("track") != "fiefdoms" or asked.the("house") not in (None, position.holder("fiefdoms")):
        return None
    used = position.blade_used
    line = say("thrones.thing.blade-used" if used else "thrones.answer.blade-unused")
    if asked.says("spent"):
        return Reply(say("thrones.question.blade-used"), [line], ["thrones.blade.use"], used)
    return Reply(say("thrones.question.blade-ready"), [line], ["thrones.blade.use"], not used)


def _stars(asked: ThronesAsked) -> Reply | None:
    house, position = asked.the("house"), asked.position
    if not _is_stated(asked, "kings-court") or asked.the("track") not in (None, "kings-court"):
        return None
    count, place = stars(asked.facts, position, house), position.tracks["kings-court"].index(house) + 1
    lines = [say("thrones.answer.stars", stars=say("thrones.ui.house.stars", count=count), place=place)]
    lines += [say("thrones.answer.unconfirmed")] if stars_in_doubt(asked.facts, position) else []
    question = say("thrones.question.stars", house=house_name(house))
    return number(asked, question, count, lines, "thrones.orders.stars")


def _round(asked: ThronesAsked) -> Reply:
    line = say("thrones.answer.round", round=asked.position.round, last=LAST_ROUND)
    return Reply(say("thrones.question.round"), [line], ["thrones.round.phases"], value=asked.position.round)


def _rounds_left(asked: ThronesAsked) -> Reply:
    """People count the present one or not, so there is no bare number."""
    return replace(_round(asked), value=None)


def _wildlings(asked: ThronesAsked) -> Reply:
    strength = asked.position.wildlings
    return Reply(say("thrones.question.wildlings"), [plainly(strength)], ["thrones.wildlings.track"], value=strength)


def _turn(asked: ThronesAsked) -> Reply | None:
    """Where orders are not known, several houses may be next."""
    facts, position = asked.facts, asked.position
    if outcome(facts, position):
        return None
    step = open_step(position)
    houses = list(step.awaited(facts, position))
    lines = [say("thrones.answer.open-question", question=step.question(facts, position))]
    return Reply(
        say("thrones.question.turn"), lines, ["thrones.round.turn-order"], value=houses[0] if len(houses) == 1 else None
    )


QUESTIONS: Questions = (
    Question(_blade, "@track @house? spent", "why past passive", "game"),
    Question(_blade, "@track @house? can use", YES_OR_NO, "game"),
    Question(_stars, "@house @track? star", "many what order token get can use track", "position"),
    Question(_ranks, "@track first|last who|house", "what track space", "position"),
    Question(_ranks, "@house @track first|last be", "left track space", "position"),
    Question(_ranks, "@house @track where|space", "what many track", "position"),
    Question(_token, "@track who|house", "what hold held left token", "position"),
    Question(_token, "@track hold", "token", "position"),
    Question(_token, "@house @track have|hold|held", YES_OR_NO + "token", "position"),
    Question(_ranks, "@track ranking|now track", "what", "position"),
    Question(_round, "round what be|have|we|now", "many", "game"),
    Question(_round, "round now", "many", "game"),
    Question(_round, "round what -in -turn", "", "game"),
    Question(_wildlings, "wildlings track what in be", "token", "game"),
    Question(_rounds_left, "round many left", "", "game"),
    Question(_wildlings, "wildlings strength|many|where|now", HOW_MANY + "track token", "game"),
    Question(_turn, "who turn", "next", "game"),
)
