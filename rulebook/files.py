"""Where the rulebook's files are, and how they are read."""

from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parent
SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=SafeLoader)
