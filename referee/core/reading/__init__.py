"""The one place that reads files as people type them: bytes to plain data, and plain data to models."""

from referee.core.reading.document import lines_named, read_document
from referee.core.reading.errors import Unreadable
from referee.core.reading.understanding import read_model, understand, understand_patch

__all__ = ["Unreadable", "lines_named", "read_document", "read_model", "understand", "understand_patch"]
