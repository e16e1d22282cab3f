"""Which hobbits may set out, and with which options."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.ids import HOBBITS, hobbit_name
from referee.games.ring.model.setup import DIFFICULTIES, FEWEST_HOBBITS, Setup


def judge_setup(setup: Setup) -> Iterator[Finding]:
    players, options = setup.players, setup.options
    if len(set(players)) < len(players):
        yield impossible("ring.setup.players", "twice")
    elif len(players) < FEWEST_HOBBITS:
        yield impossible("ring.setup.players", "few", count=len(players))
    elif set(players) != set(usual := HOBBITS[: len(players)]):
        yield refusal("ring.setup.players", "which", count=len(players), hobbits=[*map(hobbit_name, usual)])
    if options.sauron not in DIFFICULTIES:
        yield refusal("ring.setup.difficulty", space=options.sauron)
    if options.black_gate and "friends-and-foes" not in setup.boxes:
        yield refusal("ring.foes.black-gate")
