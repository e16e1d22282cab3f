"""A game goes to another device and comes back."""

import json
import lzma
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest

from referee.core.errors import TableError
from referee.core.steps import at_once
from referee.journal.backup import restore_beside
from referee.journal.deleting import delete
from referee.journal.game_list import list_games, rename
from referee.journal.log import abandoned_lines, log
from referee.journal.players import name_players
from referee.journal.returning import continue_with
from referee.journal.rows import read_game
from referee.journal.soundness import is_sound
from referee.journal.store import FILE
from tests.journal.backups import arrive, continued, read, restored, rows_of, saved
from tests.journal.racing import go_to, hare, race_journal, remove_line, run, undo
from tests.race.engine.game import Bet, Reveal, Run, Setup
from tests.tables import enter, open_journal

RELEASED = Path(__file__).parents[1] / "formats" / "1"


@pytest.fixture
def away(tmp_path):
    return race_journal(tmp_path / "away")


def travel(journal, game, to):
    return restored(to, saved(journal, game))


def bets(journal, game):
    return journal.open(game).table.position.bets


def test_a_game_that_went_on_elsewhere_goes_on_here_and_keeps_every_row(journal, game, away):
    run(journal, game, 1)
    run(away, there := travel(journal, game, away), 3, 3)
    before, step = rows_of(journal, game), journal.open(game).step
    found = continued(journal, data := saved(away, there))
    assert (found.course, len(found.new), hare(journal, game), len(list_games(journal.store))) == ("goes-on", 2, 7, 1)
    assert rows_of(journal, game).items() > before.items()
    assert (journal.open(game).step > step, journal.open(game).checklist) == (True, ())
    assert arrive(journal, data).known == [game]
    undo(journal, game)
    assert hare(journal, game) == 4


def test_a_file_that_is_older_than_the_game_brings_nothing(journal, game):
    run(journal, game, 1)
    data = saved(journal, game)
    run(journal, game, 3)
    version = journal.version(game)
    assert (arrive(journal, data).known, journal.version(game)) == ([game], version)


def test_where_both_went_on_both_lines_stay_and_so_does_the_head(journal, game, away):
    run(journal, game, 1)
    run(away, there := travel(journal, game, away), 3, 3)
    run(journal, game, 2)
    step = journal.open(game).step
    assert continued(journal, saved(away, there)).course == "both-went-on"
    (line,) = abandoned_lines(journal.store, game, 2)
    assert (hare(journal, game), journal.open(game).step, line.length) == (3, step, 2)
    go_to(journal, game, line.last.id)
    assert hare(journal, game) == 7


def test_what_both_entered_alike_is_one_line(journal, game, away):
    run(away, there := travel(journal, game, away), 1, 3)
    run(journal, game, 1)
    found = continued(journal, saved(away, there))
    assert (found.course, len(found.new), abandoned_lines(journal.store, game, 2)) == ("goes-on", 1, [])


def test_play_while_the_question_is_open_is_not_overrun(journal, game, away):
    run(away, there := travel(journal, game, away), 3)
    (returned,) = arrive(journal, saved(away, there)).returned
    steps = continue_with(journal, game, returned.stored())
    next(steps)
    run(journal, game, 1)
    assert (returned.course, at_once(steps).course, hare(journal, game)) == ("goes-on", "both-went-on", 1)


def test_choices_that_wait_here_stay_in_place_and_stay_secret(journal, game, away):
    enter(journal, game, Bet(who="hare", stake=4), Run(who="hare", by=1))
    there = travel(journal, game, away)
    assert arrive(journal, saved(away, there)).known == [game]
    run(away, there, 3)
    assert continued(journal, saved(away, there)).course == "secrets-wait"
    assert (bets(journal, game), hare(journal, game), journal.open(game).secrets_seen) == ({"hare": 4}, 1, False)
    assert not any(row["position"]["bets"] for row in json.loads(saved(journal, game))["rows"])
    go_to(journal, game, abandoned_lines(journal.store, game, 2)[0].last.id)
    undo(journal, game)
    assert (bets(journal, game), hare(journal, game)) == ({}, 1)  # the other line never held the bet


def test_a_download_without_the_choices_that_were_revealed_since_brings_nothing(journal, game):
    enter(journal, game, Bet(who="hare", stake=4), Run(who="hare", by=1))
    data = saved(journal, game)
    enter(journal, game, Reveal())
    assert arrive(journal, data).known == [game]


def test_a_file_cannot_try_out_a_guess_at_a_secret(journal, game, tmp_path):
    def answer_to(guess):
        there = restored(away := race_journal(tmp_path / str(guess)), blank)
        enter(away, there, Bet(who="hare", stake=guess), Run(who="hare", by=1), Reveal())
        (returned,) = arrive(journal, data := saved(away, there)).returned
        continued(journal, data)
        return returned.entries, returned.course, journal.open(game).secrets_seen

    blank = saved(journal, game)
    enter(journal, game, Bet(who="hare", stake=4), Run(who="hare", by=1))
    assert answer_to(4)[::2] == answer_to(3)[::2] == (3, False)


def test_a_mend_made_elsewhere_is_one_step_of_undo_here(journal, game, away):
    run(journal, game, 1, 3, 3)
    there = travel(journal, game, away)
    run(away, there, 1)
    remove_line(away, there, 2)
    assert (continued(journal, saved(away, there)).course, hare(journal, game)) == ("goes-on", 5)
    undo(journal, game)
    assert hare(journal, game) == 8
    go_to(journal, game, journal.open(game).redo.id)
    assert hare(journal, game) == 5


def test_a_mend_made_here_counts_as_going_on(journal, game, away):
    run(journal, game, 1, 3)
    run(away, there := travel(journal, game, away), 3)
    remove_line(journal, game, 2)
    assert (continued(journal, saved(away, there)).course, hare(journal, game)) == ("both-went-on", 1)


def test_names_that_the_file_adds_are_asked_about_and_replace_none(journal, game, away):
    name_players(journal.store, game, {"hare": "Anna"})
    there = travel(journal, game, away)
    name_players(away.store, there, {"hare": "Ann", "tortoise": "Ben"})
    rename(away.store, there, "Monday")
    assert continued(journal, saved(away, there)).course == "stays"
    assert (journal.open(game).notes.players, journal.open(game).name) == (
        {"hare": "Anna", "tortoise": "Ben"},
        "Sunday",
    )


def test_a_player_who_was_moved_here_does_not_get_the_old_seat_back(journal, game, away):
    there = travel(journal, game, away)
    name_players(away.store, there, {"hare": "anna"})
    name_players(journal.store, game, {"tortoise": "Anna"})
    run(away, there, 1)
    continued(journal, saved(away, there))
    assert journal.open(game).notes.players == {"tortoise": "Anna"}


def test_continuing_brings_a_deleted_game_back_and_leaves_my_copy_alone(journal, game, away):
    run(away, there := travel(journal, game, away), 5, facts={"stride": 5})
    delete(journal.store, game)
    continued(journal, saved(away, there))
    assert ([one.id for one in list_games(journal.store)], journal.my_copy.patch("race")) == ([game], {})
    assert journal.open(game).table.facts.stride == 5


def test_a_separate_game_has_a_name_of_its_own_and_is_the_one_that_its_file_continues(journal, game, away):
    run(away, there := travel(journal, game, away), 3)
    run(journal, game, 1)
    second = restore_beside(journal, read(journal, saved(away, there)), "b" * 12, "Sunday")
    run(away, there, 3)
    assert continued(journal, saved(away, there)).game == second
    assert [(journal.open(one).name, hare(journal, one)) for one in (game, second)] == [
        ("Sunday", 1),
        ("Sunday (2)", 6),
    ]


@pytest.mark.parametrize(
    "other", [{"started": "2001-02-03T04:05:06+00:00"}, {"setup": {"players": ["hare"]}}, {"facts": {"stride": 9}}]
)
def test_a_game_that_began_otherwise_is_another_game(journal, game, other):
    assert arrive(journal, json.dumps(json.loads(saved(journal, game)) | other).encode()).added != []


def test_a_bad_row_does_not_get_into_a_good_game(journal, game, away):
    run(away, there := travel(journal, game, away), 3, 3)
    backup, before = json.loads(saved(away, there)), rows_of(journal, game)
    backup["rows"][1]["answers"] = {"stride": "far"}
    with pytest.raises(TableError, match=r"damaged, at rows\.1"):
        continued(journal, json.dumps(backup).encode())
    assert rows_of(journal, game) == before


def first_release_backup(rounds):
    """Its first rounds. That release's downloads kept choices that made no difference, which today's leave out."""
    backup = json.loads(lzma.decompress((RELEASED / "thrones.backup.json.xz").read_bytes()))
    head = [place for place, row in enumerate(backup["rows"]) if place and row["entry"]["do"] == "westeros"][rounds - 1]
    return json.dumps(backup | {"rows": backup["rows"][: head + 1], "head": head}).encode()


def test_a_backup_of_the_first_release_is_recognised_in_its_journal(tmp_path):
    (tmp_path / FILE).write_bytes(lzma.decompress((RELEASED / "journal.sqlite.xz").read_bytes()))
    journal = open_journal(tmp_path)
    thrones = [game.id for game in list_games(journal.store) if game.title == "thrones"]
    assert arrive(journal, first_release_backup(2)).known == thrones


def test_a_backup_of_the_first_release_continues_a_game(tmp_path):
    game = restored(journal := open_journal(tmp_path), first_release_backup(1))
    assert continued(journal, later := first_release_backup(2)).course == "goes-on"
    assert journal.open(game).table.position == journal.open(restored(journal, later)).table.position


def fumble(journal, game, rng):
    for _ in range(rng.randrange(6)):
        head, who = journal.open(game).head.number, rng.choice(["hare", "tortoise"])
        with suppress(TableError, AssertionError):  # a mend that cannot be made, or that asks
            match rng.choice(["run", "run", "bet", "bet", "reveal", "undo", "mend"] if head else ["run", "bet"]):
                case "run":
                    enter(journal, game, Run(who=who, by=3))
                case "bet":
                    enter(journal, game, Bet(who=who, stake=rng.randint(1, 2)))
                case "reveal":
                    enter(journal, game, Reveal())
                case "undo":
                    undo(journal, game)
                case "mend":
                    remove_line(journal, game, rng.randint(1, head))


def told(journal, game):
    """Each entry of a download, with where the runners then stood."""
    rows = json.loads(saved(journal, game))["rows"]
    return {json.dumps([row["entry"], row["position"]["spaces"]]) for row in rows}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 12))))
def test_whatever_two_tables_do_a_game_only_gains_rows_and_stays_sound(journal, away, seed):
    rng = random.Random(seed)
    with journal.store.transaction(write=True), away.store.transaction(write=True):
        fumble(journal, game := journal.start("race", Setup()), rng)
        sides = [(journal, game), (away, travel(journal, game, away))]
        for _ in range(3):
            for side in sides:
                fumble(*side, rng)
            rng.shuffle(sides)
            (here, game), there = sides
            rows, was, data = rows_of(here, game), here.open(game), saved(*there)
            if arrive(here, data).returned and continued(here, data).course == "goes-on":
                theirs = read(here, data)
                assert not was.head.status.sealed
                assert (
                    here.open(game).table.position.spaces
                    == json.loads(theirs.rows[theirs.header["head"]]["position"])["spaces"]
                )
            else:
                assert (here.open(game).head, here.open(game).secrets_seen) == (was.head, was.secrets_seen)
            with here.store.transaction() as db:
                stored = read_game(db, game)
            assert is_sound(here.load_game, stored) and rows_of(here, game).items() >= rows.items()
            line = [row["id"] for row in stored.line_to(stored.header["head"])]
            assert [line.id for line in log(here, game, None, up_to=len(line) - 1)] == line[::-1]
            assert told(here, game) >= told(*there)
            assert arrive(here, data).known == arrive(here, saved(here, game)).known == [game]
