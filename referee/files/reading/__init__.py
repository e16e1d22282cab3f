"""The one place that reads files as people type them: bytes to plain data, and plain data to models."""

from referee.files.reading.document import lines_named, read_document
from referee.files.reading.errors import Unreadable
from referee.files.reading.parse import parse_model, parse_patch, read_model

__all__ = ["Unreadable", "lines_named", "parse_model", "parse_patch", "read_document", "read_model"]
