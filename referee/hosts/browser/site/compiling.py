"""Compiles Python ahead, which more than halves the start. Only the runtime's own Python can, so it needs Node.js."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile

from referee.hosts.browser.site import fetching
from referee.hosts.browser.site.archives import Files, unzipped, zipped

SCRIPT = Path(__file__).with_name("compile.js")


def compiled(node: str, runtime: Mapping[str, bytes], files: Files, *, docstrings: bool = True) -> Files:
    """The files, with a `.pyc` in place of each `.py`."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in {**runtime, "sources.zip": zipped(sources)}.items():
            (folder / path).write_bytes(data)
        fetching.run("Node.js", [node, str(SCRIPT), name, "0" if docstrings else "2"])
        code = unzipped((folder / "compiled.zip").read_bytes())
    return {name: data for name, data in files.items() if name not in sources} | code


def compiled_once(node: str, runtime: Mapping[str, bytes], files: Files) -> Files:
    """For what changes only with the pins. A zip's checksums show whether the cached one is whole."""
    sources = repr(sorted((name, fetching.digest(data)) for name, data in files.items())).encode()
    name = "compiled-" + fetching.digest(fetching.RUNTIME_HASH.encode() + SCRIPT.read_bytes() + sources)
    with suppress(BadZipFile, zlib.error):
        return unzipped(fetching.cached(name) or b"")
    fetching.keep(name, zipped(code := compiled(node, runtime, files, docstrings=False)))
    return code
