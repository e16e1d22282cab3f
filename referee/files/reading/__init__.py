"""The one place that reads files as people type them: bytes to plain data, and plain data to models."""

from referee.files.reading.document import lines_named, read_document
from referee.files.reading.errors import Unreadable
from referee.files.reading.parse import read_model, understand, understand_patch

__all__ = ["Unreadable", "lines_named", "read_document", "read_model", "understand", "understand_patch"]
