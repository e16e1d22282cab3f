"""Which area a move is asked from, and which it goes to. Where the words leave that open, there is no answer."""

from collections.abc import Sequence
from typing import Literal

from referee.core.guide import Mention
from referee.games.thrones.model.units import KINDS
from referee.games.thrones.queries.questions.common import ThronesAsked

End = Literal["from", "to"]
VERBS = frozenset(["reach", "march", "attack", "raid", "support", "retreat"])
NOUNS = frozenset(["units", "battle", "area", *KINDS])


def is_passive(asked: ThronesAsked) -> bool:
    """As in "be attacked", "in reach of" and "get support"."""
    return asked.says("passive") or (asked.says("get") and asked.says("support", "raid", "attack"))


def move_of(asked: ThronesAsked) -> str | None:
    """A support may be of an attack."""
    move: str | None = asked.cue_among(["support", "raid"]) if asked.says("support", "raid") else "march"
    return move


def is_about_the_possible(asked: ThronesAsked) -> bool:
    """Not so "has Pyke been attacked?" or "who supports Pyke?", to which what could be done is no answer."""
    if asked.says("can", "why", "how"):
        return True
    deed = asked.says("march", "attack", "raid", "support", "muster")
    tensed = asked.says("passive") or (asked.says("be", "have") and (deed or asked.says("reach")))
    return not tensed and not (deed and asked.says("do", "who", "what", "where"))


def are_ships_to_act(asked: ThronesAsked) -> bool:
    """As in "can Greyjoy's ships attack", and not in "by ship", "sail to" or "ship an army"."""
    for mention in asked.mentions:
        words = [frozenset[str](), *(word for word in mention.before if not word <= {"me", "we", "any"}), frozenset()]
        for earlier, word, later in zip(words, words[1:], words[2:], strict=False):
            if "ship" in word and not (word & {"reach", "carry"} or earlier & {"with", "in"} or later & NOUNS):
                return True
    return False


def marked(asked: ThronesAsked, mention: Mention) -> End | None:
    """By its own preposition, or by that of its phrase: "from Pyke", "with the army in Pyke"."""
    words = [word for word in mention.before if not word <= {"me", "we", "any"}]
    if not words:
        return None
    *earlier, last = words
    if earlier and earlier[-1] & NOUNS and not earlier[-1] & VERBS and last & {"in", "from"}:
        phrase = [word for word in earlier if not word & NOUNS]
        last = phrase[-1] if phrase and phrase[-1] & {"with", "to"} else frozenset()
    if last >= {"to", "in"} and _leads(asked, mention):
        return None  # "sur Pyk, puis-je..."
    return "from" if last & {"from", "with"} else "to" if "to" in last else None


def _leads(asked: ThronesAsked, mention: Mention) -> bool:
    """It is the first area, and stands before the verb."""
    for each in asked.mentions:
        if any(word & VERBS for word in each.before):
            return False
        if each.thing.kind == "area":
            return each is mention
    return False


def _came_from(mention: Mention) -> bool:
    """The "from" of "troops from Pyke", which may also only say whose they are."""
    return bool(mention.before) and "from" in mention.before[-1] and "in" not in mention.before[-1]


def areas_of(asked: ThronesAsked) -> Sequence[Mention]:
    return [mention for mention in asked.mentions if mention.thing.kind == "area"]


def ends(asked: ThronesAsked) -> tuple[str, str] | None:
    """The origin and the target, of two areas."""
    first, second = areas_of(asked)
    one, other = marked(asked, first), marked(asked, second)
    if one == "from" and second.before and "out" in second.before[-1]:
        other = None  # "von Pyke aus"
    if asked.says("support") and asked.says("attack") and not any(word & {"to", "in"} for word in second.before[-1:]):
        return None  # "support an attack from Pyke" names no battle
    forward, backward = one == "from" or other == "to", one == "to" or other == "from"
    if not forward and not backward:
        if is_passive(asked) or not _leads(asked, first):
            forward, backward = _came_from(first), _came_from(second)
        else:
            forward = not _came_from(second)
    if forward == backward:
        return None
    return (first.thing.id, second.thing.id) if forward else (second.thing.id, first.thing.id)


def end_of(asked: ThronesAsked) -> End | None:
    """Which end the only area is."""
    (area,) = areas_of(asked)
    if end := marked(asked, area):
        return end
    if is_passive(asked):
        return "to"
    if _came_from(area):
        return "from"
    leads, army = _leads(asked, area), any(word & NOUNS for word in area.before[-2:-1])
    if asked.says("whence"):
        return "to"
    if (
        army
        and not asked.says("who")
        and (leads or (asked.says("where") and any("me" in it for it in area.before[-3:-2])))
    ):
        return "from"  # "the army in Pyke", "where can I move my army in Pyke"
    others_act = asked.says("who", "house", "me", "we") or asked.mentions[0] is not area
    if asked.says("where"):
        return "from" if leads and not others_act else None
    if not leads:
        return "to"
    # German puts the verb last: "wer kann Pyke angreifen?" has the order of "who can Pyke attack?".
    if asked.says("who", "house"):
        return "to" if asked.says("subject") else None
    return "to" if others_act else None if asked.says("what") and asked.says("subject") else "from"
