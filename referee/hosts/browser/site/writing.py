"""Lays the site out in a folder. Each version has a folder of its own, so that no cache can mix two."""

import json
import re
import shutil
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from string import Template

from referee.core.errors import TableError
from referee.hosts.browser.site.archives import Files
from referee.hosts.browser.site.fetching import digest
from referee.text import catalog, say
from rulebook.schema import LANGUAGES

BROWSER = Path(__file__).parents[1]
SERVICE_WORKER = "service-worker.js"  # installed tablets ask for this name, so it can never change
MARK = "// Table Referee"
VERSION_FOLDER = re.compile(r"app-[0-9a-f]{8}")
WORDS = "shell."  # the messages that the page needs while there is no Python


def check_folder(folder: Path) -> None:
    """Only an earlier site is written over. Hidden files and a CNAME are the host's, and stay."""
    with suppress(FileNotFoundError):
        if (folder / SERVICE_WORKER).read_bytes().startswith(MARK.encode()):
            return
    if folder.exists() and any(not path.name.startswith(".") and path.name != "CNAME" for path in folder.iterdir()):
        raise TableError(say("site.folder-in-use", folder=str(folder)))


def write_site(folder: Path, app: Files, licences: Files) -> str:
    """Gives the version, which is the same whenever the contents are."""
    top = {"manifest.json": _text("manifest.json").encode(), "icon.png": (BROWSER / "icon.png").read_bytes()}
    page, worker, too_old = _text("index.html"), _text(SERVICE_WORKER), _text("../too-old.js")
    words = {of: {key: text for key, text in catalog(of).items() if key.startswith(WORDS)} for of in LANGUAGES}
    build = digest(_json([_listed(app | top), page, worker, too_old, words]).encode())[:8]
    site = {"version": f"{_release()}+{build}", "words": words}
    page = Template(page).substitute(app=f"app-{build}", too_old=too_old, site=_json(site))
    files = {f"app-{build}/{name}": data for name, data in app.items()} | top
    worker = worker.replace('JSON.parse("")', _json({"version": build, "page": page, "files": _listed(files)}), 1)
    files |= {f"licences/{name}": data for name, data in licences.items()}
    _replace(folder, {SERVICE_WORKER: f"{MARK}\n{worker}".encode(), "index.html": page.encode()} | files)
    return str(site["version"])


def _replace(folder: Path, files: Files) -> None:
    check_folder(folder)
    for old in folder.glob("*"):
        if old.name == "licences" or VERSION_FOLDER.fullmatch(old.name):
            shutil.rmtree(old)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _listed(files: Files) -> dict[str, dict[str, str | int]]:
    return {name: {"hash": digest(data), "size": len(data)} for name, data in files.items()}


def _release() -> str:
    try:
        return version("table-referee")
    except PackageNotFoundError:  # a checkout that was never installed
        return "0"


def _text(name: str) -> str:
    return (BROWSER / name).read_text("utf-8")


def _json(value: object) -> str:
    return json.dumps(value, sort_keys=True).replace("<", "\\u003c")  # it may stand inside a <script>
