"""Seeded random play for any game: choose among what the steps offer, and check every step on the way."""

from referee.core.entries import Correct
from referee.core.patch import difference, plain
from referee.core.ruling import Table, rule_on, tell
from referee.text import render

MAX_ENTRIES = 20_000


def open_table(game, setup, facts=None):
    facts = facts or game.components()
    return Table(game, facts, game.start(facts, setup))


def play(game, setup, rng, choose=None, check=None, unruly=0.0, facts=None):
    """Play to the end; return the last table and the entries.

    `choose(table, offers, rng)` may steer, and `check(table)` adds a game's own invariants. With `unruly` above 0
    that share of the steps is an undo, an overruled entry or a correction, and the invariants no longer hold.
    """
    line, entries, seen = [open_table(game, setup, facts)], [], []
    for _ in range(MAX_ENTRIES):
        table = line[-1]
        status = game.status(table.facts, table.position)
        assert_reads(status.chapter, status.question)
        if status.outcome:
            assert_reads(status.outcome.text)
            return table, entries
        offers = game.offers(table.facts, table.position)
        assert offers, f"dead end at: {render(status.question)}"
        entry = choose(table, offers, rng) if choose else rng.choice(offers)
        seen.append(entry)
        if entries and rng.random() < unruly:
            misbehave(line, entries, seen, rng)
            continue
        ruling = rule_on(table, entry)
        assert ruling.after, f"{entry!r} was offered and refused: {[render(f.text) for f in ruling.refusals]}"
        advance(line, entries, entry, ruling)
        if not unruly:
            assert not [render(f.text) for f in game.audit(ruling.after.facts, ruling.after.position)], entry
            if check:
                check(ruling.after)
    raise AssertionError("the game does not end")


def misbehave(line, entries, seen, rng):
    table, kind = line[-1], rng.choice(["undo", "overrule", "correct"])
    if kind == "undo":
        line.pop()
        entries.pop()
        assert_reads(*table.game.checklist(table.facts, table.position, line[-1].position))
        return
    if kind == "overrule":
        entry = rng.choice(seen)
        entry = entry.but(overrule=tuple(f.rule for f in rule_on(table, entry).findings))
    else:
        # One field goes back to what it was a little earlier: a table's slip, and often at odds with the rest.
        patch = difference(plain(table.position), plain(rng.choice(line[-12:]).position))
        entry = Correct(position=dict(rng.sample(sorted(patch.items()), min(len(patch), 1))))
    ruling = rule_on(table, entry)
    assert_reads(*(finding.text for finding in ruling.findings))
    if ruling.after:
        advance(line, entries, entry, ruling)


def advance(line, entries, entry, ruling):
    before, after = line[-1], ruling.after
    checklist = before.game.checklist(after.facts, before.position, after.position)
    assert_reads(tell(before, entry, ruling), *checklist, *(finding.text for finding in ruling.findings))
    line.append(after)
    entries.append(entry)


def assert_reads(*texts):
    for text in texts:
        words = render(text)
        assert "⟦" not in words and "{" not in words, f"{words} from {text!r}"
