"""Seeded mends in whole random games: `python -m tests.long.mends [GAMES]`."""

import json
import random
import sys
from collections import Counter

from referee.core.entries import Answer
from referee.core.mending import Decision, Mend, OldLine
from referee.core.patch import plain
from referee.core.ruling import rule_on
from referee.games import GAMES, load_game
from referee.text import say
from tests.games.ring import setups as ring
from tests.games.thrones import setups as thrones
from tests.games.thrones.steering import Hasty
from tests.random_play import assert_reads, open_table, play

LATEST = 10  # entries
CARRIED = 20
PATIENCE = 8  # decisions, after which the table drops what does not fit


def whole_game(title, rng, unruly=0.0):
    """The table before each entry and after the last, and the entries."""
    setup, facts = {"ring": ring, "thrones": thrones}[title].random_setup(rng)
    steered, choose = (Hasty(rng), None) if title == "thrones" else (load_game(title), ring.choose)
    entries = play(steered, setup, rng, choose, unruly=unruly, facts=facts)[1]
    tables = [open_table(load_game(title), setup, facts)]
    for entry in entries:
        tables.append(rule_on(tables[-1], entry).after)
    return tables, entries


def old_lines(tables, entries):
    return [OldLine(place, entry, tables[place].position, say("ui.log")) for place, entry in enumerate(entries)]


def forget_and_insert(tables, entries, count):
    """The table forgets the first entry and plays on, closing steps as it needs to. Later it inserts that entry."""
    game, start = tables[0].game, tables[0]
    played = Mend(start, old_lines(tables[1:], entries[1:]), [], {})
    if played.stop or not played.lines or played.lines[-1].entry != entries[-1] or game.secret_of(entries[0]):
        return  # play could not go on without it
    lines = old_lines([line.before for line in played.lines], [line.entry for line in played.lines])
    decisions = [Decision(do="insert", line=0), Decision(do="enter", line=0, entry=plain(entries[0]))]
    while (mend := Mend(start, lines, decisions, {})).stop and mend.stop.can_be_kept:
        decisions.append(Decision(do="keep", line=mend.stop.line.id))
    count.update(inserted=1, asked=bool(decisions[2:]), astray=bool(mend.stop) or mend.table != tables[-1])


def mend_at_random(tables, entries, rng, count):
    """Changes or removes the first entry, and answers whatever the mend asks."""
    game, lines = tables[0].game, old_lines(tables, entries)
    decisions, asked = [Decision(do=rng.choice(["change", "remove"]), line=0)], 0
    while stop := (mend := Mend(tables[0], lines, decisions, {})).stop:
        assert_reads(*stop.reasons, *(finding.text for finding in stop.findings))
        assert len(decisions) <= PATIENCE + 2 * CARRIED, "the mend does not end"
        offers = game.offers(mend.table.facts, mend.table.position)
        if len(decisions) >= PATIENCE:  # an unknown card's text is tapped in, and left to chance it goes on for long
            offers = [offer for offer in offers if offer.do == "done"] or offers
        asked += stop.why != "change"
        if offers and (stop.why == "change" or (stop.why == "question" and len(decisions) < PATIENCE)):
            decisions.append(Decision(do="enter", line=stop.line.id, entry=plain(rng.choice(offers))))
        elif stop.can_be_kept and stop.why == "conflict" and rng.random() < 0.7:
            decisions.append(Decision(do="keep", line=stop.line.id))
        else:
            decisions += [Decision(do="remove", line=line.id) for line in (stop.line, *stop.goes_with)]
    accounted = [*(line.origin for line in mend.lines if line.origin), *mend.removed, *mend.unneeded]
    assert sorted(line.id for line in accounted) == list(range(len(lines))), "an entry went without a word"
    table = tables[0]
    for line in mend.lines:
        table = rule_on(table, line.entry).after
    assert table == mend.table == rule_on(table, Answer()).after
    assert game.offers(table.facts, table.position) or game.status(table.facts, table.position).outcome, "dead end"
    assert_reads(*game.bookkeeping.differences(table.facts, tables[-1].position, table.position))
    count.update({"mended": 1, "without a question": not asked})


def run(title, seed, tries):
    rng, count = random.Random(seed), Counter()
    tables, entries = whole_game(title, rng)
    for first in rng.sample(range(len(entries) - 1), min(len(entries) - 1, 10 * tries)):
        end = min(len(entries), first + 1 + rng.randint(1, LATEST))
        forget_and_insert(tables[first : end + 1], entries[first:end], count)
    tables, entries = whole_game(title, rng, unruly=0.1 * (seed % 2))
    for first in rng.sample(range(len(entries)), min(len(entries), tries)):
        mend_at_random(tables[first : first + CARRIED + 2], entries[first : first + CARRIED + 1], rng, count)
    return count


def main(games=10):
    counts = {title: sum((run(title, seed, 30) for seed in range(int(games))), Counter()) for title in GAMES}
    print(json.dumps(counts, indent=1))
    return any(count["astray"] or count["asked"] > 0.05 * count["inserted"] for count in counts.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
