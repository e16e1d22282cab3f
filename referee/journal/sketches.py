"""The sketch of each title. It is no game, so it has a small file of its own beside the journal."""

import os
import secrets
from pathlib import Path

from referee.core.errors import TableError
from referee.core.formats import FORMAT, refuse_newer
from referee.core.model import Model
from referee.core.patch import Patch
from referee.journal.disk import private_folder, set_aside
from referee.text import say


class StoredSketch(Model):
    format: int = FORMAT
    sketch: Patch
    tap: str = ""  # that made it, so that one sent again after a restart is not taken twice


class Dated(Model, extra="ignore"):
    format: int


def read_sketch(folder: Path, title: str) -> StoredSketch | None:
    """Raises pydantic's ValidationError if the file is damaged."""
    try:
        data = _path(folder, title).read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _failed(error) from error
    refuse_newer(Dated.model_validate_json(data).format)
    return StoredSketch.model_validate_json(data)


def write_sketch(folder: Path, title: str, stored: StoredSketch) -> None:
    """All or nothing, and on disk when it returns."""
    draft = folder / f"sketch-{secrets.token_hex(4)}.part"
    try:
        private_folder(folder)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(stored.model_dump_json().encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(_path(folder, title))
    except OSError as error:
        raise _failed(error) from error
    finally:
        draft.unlink(missing_ok=True)


def set_sketch_aside(folder: Path, title: str) -> None:
    try:
        set_aside(_path(folder, title), f"-sketch-{title}.json")
    except OSError as error:
        raise _failed(error) from error


def sketches_edition(folder: Path) -> int:
    """Changes whenever a sketch does."""
    return hash(tuple(path.read_bytes() for path in sorted(folder.glob("sketch-*.json"))))


def _path(folder: Path, title: str) -> Path:
    return folder / f"sketch-{title}.json"


def _failed(error: OSError) -> TableError:
    return TableError(say("trouble.sketch", cause=error.strerror or str(error)))
