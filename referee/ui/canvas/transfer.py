"""Files travel in pieces, each acknowledged before the next, so that no size of file can jam the socket."""

import secrets
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO

from referee.core.errors import TableError
from referee.text import say
from referee.ui.canvas.protocol import Piece, Tap
from referee.ui.kit.controls import Receiver

PIECE = 2**19  # bytes
IN_MEMORY = 2**23  # more of an upload waits on disk


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes
    offset: int = 0  # the browser has all before it
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    def piece(self) -> dict[str, str | int]:
        data = b64encode(self.data[self.offset : self.offset + PIECE]).decode()
        return {"id": self.id, "name": self.name, "size": len(self.data), "offset": self.offset, "data": data}

    def after(self, answer: Piece | None) -> "Download | None":
        """What is left to send, once the browser has said how much it has."""
        if answer is None or answer.id != self.id:
            return self
        return Download(self.name, self.data, answer.offset, self.id) if answer.offset < len(self.data) else None


class Upload:
    """The one file that a browser is sending."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None

    @property
    def received(self) -> int:
        """0 once the file is whole or refused."""
        return self._file.tell() if self._file else 0

    def take(self, tap: Tap, receiver: Receiver) -> None:
        data = b64decode(tap.value or "")
        piece = tap.piece or Piece(size=len(data))
        if piece.offset == 0:
            self.drop()
        if piece.size > receiver.limit:
            raise TableError(say("trouble.file-too-large", megabytes=round(receiver.limit / 1_000_000)))
        if piece.offset != self.received or piece.offset + len(data) > piece.size:
            raise TableError(say("trouble.file-cut-short"))
        file = self._file = self._file or SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        try:
            file.write(data)
        except OSError as error:
            raise TableError(say("trouble.disk", folder=gettempdir(), cause=str(error))) from error
        if file.tell() == piece.size:
            self._file = None
            file.seek(0)
            receiver(file)

    def drop(self) -> None:
        if self._file:
            self._file.close()
        self._file = None
