"""A made-up game, to test the core apart from the real ones. It is also the least that a third game needs.

Runners move up to their stride, and the first to reach the goal wins. At any time both may bet in secret.
"""

from typing import Literal

from pydantic import Field

from referee.core.entries import Entry
from referee.core.findings import impossible, question, refusal
from referee.core.game import Game, Outcome, Status
from referee.core.model import Count, Model
from referee.text import say


class Setup(Model):
    players: tuple[str, ...] = ("hare", "tortoise")


class Facts(Model):
    stride: Count = 3
    puddle: Count = 2  # unconfirmed: nobody stops here
    goal: Count = 900


class Position(Model):
    spaces: dict[str, Count]
    bets: dict[str, Count | None] = Field(default_factory=dict)


class Run(Entry):
    do: Literal["run"] = "run"
    who: str
    by: Count


class Bet(Entry):
    do: Literal["bet"] = "bet"
    who: str
    stake: Count


class Reveal(Entry):
    do: Literal["reveal"] = "reveal"


class Race(Game):
    id = "race"
    setup_type, facts_type, position_type, entry_types = Setup, Facts, Position, (Run, Bet, Reveal)

    def components(self):
        return Facts()

    def boxes(self, setup):
        return ()

    def seats(self, setup):
        return {player: say(player) for player in setup.players}

    def judge_setup(self, facts, setup):
        return ()

    def start(self, facts, setup):
        return Position(spaces=dict.fromkeys(setup.players, 0))

    def judge(self, facts, position, entry):
        if isinstance(entry, Bet) and entry.stake > 5:
            yield refusal("race.bet.limit", stake=entry.stake)
        if isinstance(entry, Run):
            if entry.who not in position.spaces:
                yield impossible("race.run.runner")
            elif position.spaces[entry.who] + entry.by == facts.puddle:
                yield question("race.run.puddle", fix={"puddle": 0})
            if entry.by > facts.stride:
                yield refusal("race.run.stride")

    def apply(self, facts, position, entry):
        if isinstance(entry, Run):
            return position.but(spaces=position.spaces | {entry.who: position.spaces[entry.who] + entry.by})
        return position.but(bets=position.bets | {entry.who: entry.stake} if isinstance(entry, Bet) else {})

    def audit(self, facts, position):
        if not position.spaces:
            yield impossible("race.run.runner")
        if any(space > facts.goal for space in position.spaces.values()):
            yield refusal("race.run.goal")

    def settle(self, facts, position):
        return position

    def offers(self, facts, position):
        return [Run(who=who, by=facts.stride) for who in position.spaces]

    def status(self, facts, position):
        winners = tuple(who for who, space in position.spaces.items() if space >= facts.goal)
        outcome = Outcome(ending="goal", text=say("won"), winners=winners) if winners else None
        return Status(chapter=say("race"), question=say("run"), outcome=outcome, sealed=bool(position.bets))

    def tell(self, facts, before, entry, after):
        if isinstance(entry, Reveal):
            return say(entry.do, **before.bets)
        return say(entry.do, **({"by": entry.by} if isinstance(entry, Run) else {}))

    def checklist(self, facts, before, after):
        return [
            say("move", who=who, to=space) for who, space in after.spaces.items() if space != before.spaces.get(who)
        ]

    def view(self, position, seat):
        return position.but(bets={who: stake if who == seat else None for who, stake in position.bets.items()})

    def secret_of(self, entry):
        return entry.who if isinstance(entry, Bet) else None


RACE = GAME = Race()
