"""Well-formed entries and corrections with no regard for the rules, for trying to crash the engine."""

from typing import get_args

from referee.core.entries import Correct
from referee.core.patch import plain
from referee.games.ring.engine.registry import ENTRY_TYPES
from referee.games.ring.game import GAME
from referee.games.ring.model.entries import Moment
from referee.games.ring.model.ids import BOXES, ENDINGS, HOBBITS
from referee.games.ring.queries import risk
from referee.games.ring.queries.board import board_events, board_lines, foe_line
from referee.games.ring.queries.match import named_steps
from referee.games.ring.queries.play import any_time_choices, discardable_cards, open_question, tile_detours, warnings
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
    question = open_question(facts, now)
    choices = [*question.choices, *any_time_choices(facts, now), *discardable_cards(facts, now)]
    choices += tile_detours(facts, now)
    chances = [risk.roll_risk(facts, now), risk.event_risk(facts, now), risk.mount_doom(facts, now)]
    texts = [
        *(question.title, question.explanation, question.source),
        *(text for choice in choices for text in (choice.label, choice.detail)),
        *(text for chance in filter(None, chances) for text in (chance.title, chance.assumes)),
        *(space.label for line in board_lines(facts, now) for space in line.spaces),
        *(text for event in board_events(facts, now) for text in (event.name, event.text)),
        *(text for foe in foe_line(facts, now).foes for text in (foe.name, foe.cost)),
        *(threat.text for threat in warnings(facts, now)),
        *named_steps(facts, now.place).values(),
    ]
    assert_reads(*filter(None, texts))
    risk.forecast(facts, now)
    return question, choices
