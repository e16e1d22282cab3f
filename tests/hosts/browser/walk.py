"""What is asked of both Pythons. Of the tests, the site's is given only this file and the Tester."""

import importlib
import json
import pkgutil
from base64 import b64decode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import referee
from referee import lookup
from referee.files.record import read_record
from referee.games import GAMES, calculator_screens_of, load_game, screens_of
from referee.journal.game_list import list_games
from referee.journal.journal import Journal
from referee.journal.store import Store
from referee.pages.router import GAME_PAGES, OPEN_PAGES, TABLE_PAGES
from referee.ui.host import Host
from rulebook.rules import rules
from rulebook.schema import LANGUAGES
from tests.ui.tester import Tester

QUERIES = ("seige engin", "carre noir", "Ritter greifen Befestigung an", "can ships in port support the land")


def endings(records):
    for module in pkgutil.walk_packages(referee.__path__, "referee."):
        if not module.name.startswith(("referee.__main__", "referee.cli", "referee.hosts")):
            importlib.import_module(module.name)
    ends = [read_record(record.encode("utf-16"), load_game).replay() for record in json.loads(records)]
    ends = [[end.outcome.model_dump(mode="json"), end.table.position.model_dump(mode="json")] for end in ends]
    return json.dumps({"ends": ends, "found": [lookup.search(query) for query in QUERIES]})


def screens(archive):
    """The words of every page, and the files that they save."""
    with TemporaryDirectory() as folder, closing(Store(Path(folder), reachable=False)) as store:
        host = Host(journal := Journal(store, load_game))
        tester = Tester(journal, host=host)
        tester.client = "walk"  # from which the games get their ids
        tester.upload("restore", b64decode(json.loads(archive))).work()
        games = [game.id for game in list_games(store)]
        seen = {str(address): Tester(journal, host=host, **address).text() for address in _addresses(games)}
        for game in games:
            seen[f"record {game}"] = Tester(journal, host=host, game=game, page="files").download("record")
        for query in QUERIES:
            seen[query] = Tester(journal, host=host, page="rules").tap("query", value=query).text()
        seen["results"] = Tester(journal, host=host, page="past").download("past:export")
        for encoding in ("cp1252", "utf-16"):
            tester = Tester(journal, host=host, page="my-copy")
            file = f"# Für später\n{tester.download('my-copy:export')}".encode(encoding)
            seen[encoding] = tester.upload("my-copy:import", file).text()
    return json.dumps(seen)


def _addresses(games):
    for lang, game in zip(LANGUAGES, games, strict=True):
        for page in ("", *OPEN_PAGES, *TABLE_PAGES):
            yield from ({"lang": lang, "title": title, "page": page} for title in GAMES)
        yield from ({"lang": lang, "game": game, "page": page} for page in (*GAME_PAGES, "sketch"))
    for title in GAMES:
        yield from ({"page": "calculators", "tab": tab} for tab in calculator_screens_of(title))
        if diagram := screens_of(title).diagram:
            yield from ({"rule": rule} for rule in rules(title) if diagram(rule))
