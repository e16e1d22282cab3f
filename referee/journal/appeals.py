"""A phone's refused move, sent to the tablet for the table's word."""

from typing import Literal

from referee.core.entries import Entry
from referee.core.errors import Stale, TableError
from referee.core.findings import Finding
from referee.core.patch import plain
from referee.core.ruling import Table, rule_on, tell
from referee.journal.authors import objection
from referee.journal.journal import Journal
from referee.journal.notes import Appeal, Post, Told, note_game
from referee.journal.open_game import OpenGame
from referee.journal.telling import with_word
from referee.text import say


def send(journal: Journal, seen: OpenGame, seat: str, entry: Entry) -> None:
    """It takes the place of the seat's earlier one, and lapses when the game moves on."""
    with journal.store.transaction(write=True):
        game = journal.open(seen.id)
        if game.step != seen.step:
            raise Stale(say("trouble.stale"))
        if why := objection(game, seat, entry):
            raise TableError(why)
        table = Table(game.game, game.facts_seen_by(None), game.table.position)
        ruling = rule_on(table, entry)
        standing = (*ruling.refusals, *ruling.questions)
        allowed = rule_on(table, entry.but(overrule=tuple(finding.rule for finding in standing)))
        if allowed.after is None or game.game.secret_of(entry):
            raise TableError(say("trouble.tablet-only"))
        story = tell(table, entry, allowed)
        _put(journal, game, Appeal(seat=seat, entry=plain(entry), story=story, findings=standing, version=game.version))


def withdraw(journal: Journal, game_id: str, seat: str) -> None:
    with journal.store.transaction(write=True):
        note_game(journal.store, game_id, post=_without(journal.open(game_id).notes.post, seat))


def allow(journal: Journal, game_id: str, appeal: Appeal, entry: Entry, entry_id: str) -> tuple[Finding, ...]:
    """`entry` has the table's overrules and answers. Whatever still stands is returned, and keeps the appeal open."""
    with journal.store.transaction(write=True):
        game = _still_open(journal, game_id, appeal)
        withdraw(journal, game_id, appeal.seat)
        ruling = journal.enter(game_id, entry, step=game.step, entry_id=entry_id, author=appeal.seat)
        if standing := (*ruling.refusals, *ruling.questions):
            _put(journal, game, appeal.but(entry=plain(entry), findings=standing))
        else:
            _answer(journal, game_id, appeal, "allowed")
    return standing


def turn_down(journal: Journal, game_id: str, appeal: Appeal) -> None:
    with journal.store.transaction(write=True):
        _still_open(journal, game_id, appeal)
        _answer(journal, game_id, appeal, "refused")


def switch_own_moves(journal: Journal, game_id: str, on: bool) -> None:
    with journal.store.transaction(write=True):
        for appeal in () if on else journal.open(game_id).notes.post.appeals:
            _answer(journal, game_id, appeal, "refused")
        note_game(journal.store, game_id, own_moves=on)


def _still_open(journal: Journal, game_id: str, appeal: Appeal) -> OpenGame:
    game = journal.open(game_id)
    if appeal not in game.notes.post.appeals:
        raise Stale(say("trouble.stale"))
    return game


def _put(journal: Journal, game: OpenGame, appeal: Appeal) -> None:
    post = _without(game.notes.post, appeal.seat)
    told = tuple(word for word in post.told if word.seat != appeal.seat)
    note_game(journal.store, game.id, post=post.but(appeals=(*post.appeals, appeal), told=told))


def _answer(journal: Journal, game_id: str, appeal: Appeal, what: Literal["allowed", "refused"]) -> None:
    game = journal.open(game_id)
    word = Told(seat=appeal.seat, what=what, story=appeal.story, version=game.version + 1)
    note_game(journal.store, game_id, post=with_word(_without(game.notes.post, appeal.seat), word))


def _without(post: Post, seat: str) -> Post:
    return post.but(appeals=tuple(appeal for appeal in post.appeals if appeal.seat != seat))
