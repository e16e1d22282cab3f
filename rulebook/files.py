"""Where the rulebook's files are, and how they are read."""

import pickle
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parent
PARSED = ".pickle"  # `referee site` leaves each file parsed beside itself, since a browser has only the slow parser
SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    """Only for our own files."""
    if (parsed := path.with_name(path.name + PARSED)).exists():
        return pickle.loads(parsed.read_bytes())
    return yaml.load(path.read_bytes(), Loader=SafeLoader)
