"""Gets the pinned runtime and wheels through the user's own npm and pip, and keeps them under their hashes."""

import re
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from platformdirs import user_cache_path

from referee.core.errors import TableError
from referee.text import say

RUNTIME = "pyodide@314.0.8"
RUNTIME_HASH = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
WHEELS = Path(__file__).with_name("wheels.txt")
TARGET = "--python-version=3.14 --implementation=cp --platform=pyemscripten_2026_0_wasm32"
ALSO = "--platform=manylinux_2_28_x86_64"  # see wheels.txt


def cache_folder() -> Path:
    return user_cache_path("table-referee")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def cached(name: str) -> bytes | None:
    path = cache_folder() / name
    return path.read_bytes() if path.exists() else None


def keep(name: str, data: bytes) -> None:
    cache_folder().mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=cache_folder(), delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(cache_folder() / name)


def is_fetched() -> bool:
    """Whether a build needs no network."""
    return all(map(_checked, [RUNTIME_HASH, *_wheel_hashes()]))


def runtime(given: Path | None = None) -> bytes:
    if given:
        if digest(data := given.read_bytes()) != RUNTIME_HASH:
            raise TableError(say("site.wrong-runtime", file=str(given), runtime=RUNTIME))
        keep(RUNTIME_HASH, data)
    elif not _checked(RUNTIME_HASH):
        if not (npm := shutil.which("npm")):
            raise TableError(say("site.no-npm", runtime=RUNTIME))
        _fetch("npm", [npm, "pack", RUNTIME, "--pack-destination"])
    return _fetched("npm", RUNTIME_HASH)


def wheels() -> list[bytes]:
    if not all(map(_checked, _wheel_hashes())):
        exactly = ["--no-deps", "--only-binary=:all:", "--require-hashes", "--requirement", str(WHEELS)]
        _fetch("pip", [sys.executable, "-m", "pip", "download", *exactly, *TARGET.split(), ALSO, "--dest"])
    return [_fetched("pip", pinned) for pinned in _wheel_hashes()]


def run(tool: str, command: list[str], environment: dict[str, str] | None = None) -> None:
    ended = subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if ended.returncode:
        raise TableError(say("site.failed", tool=tool, output=ended.stderr.strip()[-1500:]))


def _wheel_hashes() -> list[str]:
    return re.findall(r"--hash=sha256:(\w+)", WHEELS.read_text("utf-8"))


def _checked(pinned: str) -> bytes | None:
    data = cached(pinned)
    return data if data and digest(data) == pinned else None


def _fetch(tool: str, command: list[str]) -> None:
    with TemporaryDirectory() as folder:
        run(tool, [*command, folder])
        for path in Path(folder).iterdir():
            keep(digest(data := path.read_bytes()), data)


def _fetched(tool: str, pinned: str) -> bytes:
    if data := _checked(pinned):
        return data
    raise TableError(say("site.wrong-hash", tool=tool, hash=pinned))
