"""Files in memory, and archives that are the same byte for byte whenever their files are."""

import gzip
import json
import re
import tarfile
from collections.abc import Mapping
from io import BytesIO
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files: TypeAlias = dict[str, bytes]  # by their paths, with forward slashes


def zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, 9)
    return data.getvalue()


def bundled(files: Mapping[str, bytes]) -> bytes:
    """For worker/python.js: a line that lists the files, and then their bytes.

    It is a fifth smaller than a zip, and the browser's own gzip opens it much sooner than Python opens a zip or a tar.
    """
    names = sorted(files)
    listing = json.dumps([[name, len(files[name])] for name in names])
    return gzip.compress(b"".join([f"{listing}\n".encode(), *map(files.__getitem__, names)]), mtime=0)


def unzipped(data: bytes, but_for: re.Pattern[str] | None = None) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        names = [name for name in archive.namelist() if not (name.endswith("/") or (but_for and but_for.search(name)))]
        return {name: archive.read(name) for name in names}


def untarred(data: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        return {member.name: file.read() for member in archive if (file := archive.extractfile(member))}
