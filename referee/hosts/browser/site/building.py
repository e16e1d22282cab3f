"""Gathers all that the site serves."""

import shutil
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path

from referee.hosts.browser.site import contents, fetching
from referee.hosts.browser.site.archives import Files, bundled, untarred, zipped
from referee.hosts.browser.site.compiling import compiled, compiled_once
from referee.text import Text, say

STEPS = 6
HERE = Path(__file__).parent
SCRIPTS = ("ui/canvas/*.js", "hosts/browser/page/*.js", "hosts/browser/page/*.css", "hosts/browser/worker/*.js")
# Streamlit's own, so that both hosts look the same.
FONTS = {"sans": "SourceSansVF-Upright", "serif": "SourceSerifVariable-Roman", "italic": "SourceSerifVariable-Italic"}


def gather(runtime_file: Path | None, begin: Callable[[Text], object]) -> tuple[Files, Files]:
    """The app's files, and the licences. `begin` is told of each of the steps."""
    begin(say("site.step.runtime"))
    runtime = {name.removeprefix("package/"): data for name, data in untarred(fetching.runtime(runtime_file)).items()}
    begin(say("site.step.wheels"))
    libraries, licences = contents.libraries(fetching.wheels())
    begin(say("site.step.rules"))
    packages = contents.packages(libraries)
    standard, node = contents.standard_library(runtime["python_stdlib.zip"]), shutil.which("node")
    begin(say("site.step.python"))
    standard = compiled_once(node, runtime, standard) if node else standard
    begin(say("site.step.libraries"))
    libraries = compiled_once(node, runtime, libraries) if node else libraries
    begin(say("site.step.referee"))
    packages = compiled(node, runtime, packages) if node else packages
    python = {"standard.zip": zipped(standard), "libraries.bin": bundled(libraries), "referee.bin": bundled(packages)}
    files = {f"python/{name}": data for name, data in python.items()} | _runtime(runtime) | _scripts() | _fonts()
    return files, licences | {"README.txt": (HERE / "licences.txt").read_bytes()}


def _runtime(runtime: Files) -> Files:
    """Some hosts do not know `.mjs` for JavaScript."""
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    return {f"python/{name.replace('.mjs', '.js')}": runtime[name] for name in names}


def _scripts() -> Files:
    """With plain line ends, which no tool on the way to the host will want to change."""
    paths = (path for pattern in SCRIPTS for path in (contents.ROOT / "referee").glob(pattern))
    return {path.relative_to(contents.ROOT).as_posix(): path.read_text("utf-8").encode() for path in paths}


def _fonts() -> Files:
    folder = Path(str(distribution("streamlit").locate_file("streamlit/static/static/media")))
    return {f"fonts/{name}.woff2": next(folder.glob(f"{stem}.*.woff2")).read_bytes() for name, stem in FONTS.items()}
