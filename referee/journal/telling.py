"""What the phones are told when the head moves: an entry undone or mended, or an appeal that has come too late."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from referee.journal.authors import leaves_open_for
from referee.journal.notes import GameNotes, Post, RowNotes, Told, put_notes
from referee.journal.rows import UNREADABLE
from referee.text import Text

KEPT = 3  # for each seat


def tell_seats(db: sqlite3.Connection, game_id: str, former_head: int, head: int) -> None:
    """In the transaction that has moved the head. A damaged row on the way must not keep it from moving."""
    game = db.execute(
        "SELECT notes, version, EXISTS (SELECT 1 FROM seats WHERE game = games.id) AS seated FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    with suppress(*UNREADABLE):
        notes = GameNotes.model_validate_json(game["notes"])
        if not (game["seated"] or notes.post.appeals):  # an appeal outlasts its phone's code
            return
        post = _after_the_move(notes.post, *_between(db, former_head, head), game["version"])
        if post != notes.post:
            put_notes(db, game_id, notes.but(post=post))


def with_word(post: Post, *words: Told) -> Post:
    told = [*post.told, *words]
    latest = (one for place, one in enumerate(told) if sum(it.seat == one.seat for it in told[place:]) <= KEPT)
    return post.but(told=tuple(latest))


def _after_the_move(post: Post, left: list[sqlite3.Row], reached: list[sqlite3.Row], version: int) -> Post:
    back = set(map(_first_id, reached))
    told = tuple(word for word in post.told if word.row not in back)  # a redo makes the word untrue
    if told == post.told and reached and not left:  # whoever enters something has seen it
        told = tuple(word for word in told if word.seat != _notes(reached[-1]).author)
    lapsed = [it for it in post.appeals if not all(leaves_open_for(it.seat, row) for row in (*left, *reached))]
    late = (Told(seat=it.seat, what="overtaken", story=it.story, version=version) for it in lapsed)
    appeals = tuple(appeal for appeal in post.appeals if appeal not in lapsed)
    return with_word(post.but(appeals=appeals, told=told), *late, *_losses(left, reached, version))


def _losses(left: list[sqlite3.Row], reached: list[sqlite3.Row], version: int) -> Iterator[Told]:
    mended, carried = any(_notes(row).mark == "mended" for row in reached), set(map(_first_id, reached))
    for row in left:
        # A secret choice that no longer fits after a mend is asked for again, with the reason.
        if (seat := _notes(row).author) and _first_id(row) not in carried and not (mended and row["seat"]):
            story = Text.model_validate_json(row["story"])
            yield Told(
                seat=seat, what="mended" if mended else "undone", story=story, version=version, row=_first_id(row)
            )


def _between(db: sqlite3.Connection, start: int, end: int) -> tuple[list[sqlite3.Row], list[sqlite3.Row]]:
    """The rows that only the one line has, and those that only the other has. A parent's id is the smaller."""
    ends, lines = [start, end], (list[sqlite3.Row](), list[sqlite3.Row]())
    while ends[0] != ends[1]:
        side = ends.index(max(ends))
        row = db.execute("SELECT id, parent, seat, story, notes FROM rows WHERE id = ?", (ends[side],)).fetchone()
        lines[side].append(row)
        ends[side] = min(row["parent"], row["id"] - 1)  # a damaged row must not lead in a circle
    return lines[0][::-1], lines[1][::-1]


def _notes(row: sqlite3.Row) -> RowNotes:
    return RowNotes.model_validate_json(row["notes"])


def _first_id(row: sqlite3.Row) -> int:
    return _notes(row).origin or row["id"]
