"""The Python that the site runs: the libraries, and whatever is in the two packages."""

import os
import pickle
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from referee import lookup
from referee.hosts.browser.site import fetching
from referee.hosts.browser.site.archives import Files, unzipped, zipped
from rulebook.files import PARSED, read_yaml
from rulebook.schema import LANGUAGES

ROOT = Path(__file__).parents[4]
NOT_ON_A_TABLET = re.compile(r"^referee/(cli/|hosts/(?!(browser/)?\w+\.py$))|\.js$|(^|/)(\.|__pycache__)")
NEVER_IMPORTED = re.compile(
    r"-linux-gnu\.so$|\.pyi$|\.data/|^pydantic/(v1/|mypy)|^babel/messages/"
    r"|^snowballstemmer/(?!english|french|german)\w+_stemmer"
    rf"|^babel/locale-data/(?!({'|'.join(LANGUAGES)}|root)\.dat|LICENSE)"
)
# For terminals, processes, mail and servers.
NO_USE_IN_A_BROWSER = re.compile(
    r"^(_pyrepl|multiprocessing|unittest|xmlrpc|wsgiref|http/server|pdb|pydoc|doctest|mailbox|(ftp|imap|pop|smtp)lib)[/.]"
)
LICENCE = re.compile(r"\.dist-info/licenses/|^pydantic_core.*/sboms/|/LICENSE[^/]*$")


def standard_library(archive: bytes) -> Files:
    return unzipped(archive, NO_USE_IN_A_BROWSER)


def libraries(wheels: Iterable[bytes]) -> tuple[Files, Files]:
    """Their files, and their licences."""
    files = {name: data for wheel in wheels for name, data in unzipped(wheel, NEVER_IMPORTED).items()}
    code = {name: data for name, data in files.items() if ".dist-info/" not in name}
    code["snowballstemmer/__init__.py"] = b""  # it would import the stemmers that are left out
    return code, {re.sub(r"\.dist-info|/licenses", "", name): files[name] for name in filter(LICENCE.search, files)}


def package_files() -> dict[str, Path]:
    found = (path for package in ("referee", "rulebook") for path in (ROOT / package).rglob("*") if path.is_file())
    return {name: path for path in found if not NOT_ON_A_TABLET.search(name := _name(path))}


def packages(library_files: Files) -> Files:
    """With the YAML parsed and the search index built, which would take a tablet many seconds."""
    paths = package_files()
    parsed = {name: pickle.dumps(read_yaml(path), 5) for name, path in paths.items() if path.suffix == ".yaml"}
    index = {_name(lookup.BUILT_AHEAD): _search_index(library_files)}
    files = {name: b"" if name in parsed else path.read_bytes() for name, path in paths.items()}  # found by its name
    return files | {name + PARSED: data for name, data in parsed.items()} | index


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _search_index(library_files: Files) -> bytes:
    """In a Python of its own, which has the site's stemmer: the installed one may stem a word otherwise."""
    stemmer = {name: data for name, data in library_files.items() if name.startswith("snowballstemmer/")}
    with TemporaryDirectory() as name:
        pinned, index = Path(name, "stemmer.zip"), Path(name, "index.sqlite")
        pinned.write_bytes(zipped(stemmer))
        script = (
            "import sqlite3, sys; sys.path[:0] = sys.argv[2:]\n"
            "from referee.lookup.building import build_index; build_index(sqlite3.connect(sys.argv[1]))"
        )
        command = [sys.executable, "-c", script, str(index), str(pinned), str(ROOT)]
        fetching.run("Python", command, os.environ | {"PYTHONHASHSEED": "0"})
        return index.read_bytes()
