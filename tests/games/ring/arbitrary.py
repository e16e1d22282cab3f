"""Well-formed entries and corrections with no regard for the rules, for trying to crash the engine."""

from typing import get_args

from referee.core.entries import Correct
from referee.core.patch import plain
from referee.games.ring import queries
from referee.games.ring.engine import jumps, risk
from referee.games.ring.game import GAME
from referee.games.ring.model.entries import ENTRY_TYPES, Moment
from referee.games.ring.model.ids import BOXES, ENDINGS, HOBBITS
from referee.games.ring.steps.palette import FOR_A_HOBBIT, FOR_THE_TABLE
from rulebook.ring.components import ACTIVITIES, Who
from tests.random_play import assert_reads

FACTS = GAME.components()
CARDS = [*FACTS.cards, "no-such-card"]
VALUES = {
    "tile": [*FACTS.tiles, "no-such-tile"],
    "line": ACTIVITIES,
    "card": CARDS,
    "discard": ["book", "shadowfax", "no-such-card"],
    "hobbit": HOBBITS,
    "target": HOBBITS,
    "face": [*FACTS.die, "seven"],
    "value": range(5),
    "count": [0, 1, 2, 3, 99],
    "everyone": [True, False],
    "for_cost": [True, False],
    "colour": ["white", "grey"],
    "item": ["shield", "heart", "sun", "ring"],
    "option": [*HOBBITS, "draw", "heal", "same", "differs", "it-does", "wargs", ""],
    "effect": [*FOR_A_HOBBIT, *FOR_THE_TABLE, "foes", "defeat-any", "rider", "rider-back", "end"],
    "who": get_args(Who),
    "before": get_args(Moment),
    "foe": [*FACTS.foes, "no-such-foe"],
    "symbol": [*FACTS.sauron_symbols, "no-such-symbol"],
}
LISTS = {
    "helpers": HOBBITS,
    "cards": CARDS,
    "using": ["bill-the-pony", "resourcefulness", "gandalfs-letter", "sting", "no-such-card"],
    "symbols": VALUES["symbol"],
}


def any_entry(rng, now):
    fitting = [kind for kind in ENTRY_TYPES if now.top.step in kind.answers]
    kind = rng.choice(fitting if fitting and rng.random() < 0.4 else ENTRY_TYPES)
    fields = {}
    for name, field in kind.model_fields.items():
        if name not in ("do", "overrule", "facts") and (field.is_required() or rng.random() < 0.35):
            fields[name] = rng.choices(LISTS[name], k=rng.randint(1, 4)) if name in LISTS else rng.choice(VALUES[name])
    return kind(**fields)


def any_correction(rng, now, other):
    """`other` is a position from elsewhere, whose fields need not fit this one."""
    hobbit = rng.choice(now.players)
    patches = [
        *({field: value} for field, value in plain(other).items()),
        {"place": rng.choice(FACTS.route)},
        {"bearer": rng.choice([None, *HOBBITS])},
        {"sauron": rng.randint(0, 15)},
        {"events": rng.randint(0, 8)},
        {"boxes": rng.sample(BOXES, rng.randint(0, 3))},
        {"ending": rng.choice([None, None, *ENDINGS])},
        {"markers": {rng.choice(ACTIVITIES): rng.randint(0, 15)}},
        {"hobbits": {hobbit: {"eliminated": rng.random() < 0.5, "space": rng.randint(0, 15), "shields": 150}}},
        {"cards": {rng.choice(CARDS): rng.choice(["someone", "gone", *HOBBITS])}},
        {"tiles": {rng.choice(VALUES["tile"]): rng.randint(0, 30)}},
        {"dark_lord": {"rider": rng.randint(0, 15), "returning": rng.random() < 0.5}},
        {"stack": [plain(frame) for frame in rng.sample(now.stack + other.stack, len(now.stack))]},
    ]
    return Correct(position={field: value for patch in rng.sample(patches, 2) for field, value in patch.items()})


def look_at_everything(facts, now):
    """All that a screen may ask about a position."""
    question = queries.question(facts, now)
    choices = [*question.choices, *queries.any_time(facts, now), *queries.discards(facts, now)]
    choices += queries.detours(facts, now)
    chances = [risk.roll_risk(facts, now), risk.event_risk(facts, now), risk.mount_doom(facts, now)]
    texts = [
        *(question.title, question.explanation, question.source),
        *(text for choice in choices for text in (choice.label, choice.detail)),
        *(text for chance in filter(None, chances) for text in (chance.title, chance.assumes)),
        *(space.label for line in queries.board_lines(facts, now) for space in line.spaces),
        *(text for event in queries.board_events(facts, now) for text in (event.name, event.text)),
        *(text for foe in queries.foe_line(facts, now) for text in (foe.name, foe.cost)),
        *(threat.text for threat in queries.warnings(facts, now)),
        *jumps.steps_at(facts, now.place).values(),
    ]
    assert_reads(*filter(None, texts))
    risk.forecast(facts, now)
    return question, choices
