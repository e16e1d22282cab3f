import re
from pathlib import Path

import pytest

from tests.cli.running import answer

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.compile(r"^## ([a-z-]+)\n\n```yaml\n(.*?)```", re.MULTILINE | re.DOTALL)
EXAMPLES = dict(EXAMPLE.findall((DOCS / "commands.md").read_text("utf-8")))


@pytest.mark.parametrize("command", ["battle", "supply", "scenario-end", "score", "replay"])
def test_the_example_of_each_command_is_accepted(command):
    code, output = answer(command, EXAMPLES[command])
    assert (code, output.get("error"), output.get("refusals")) == (0, None, [])


def test_the_example_of_a_record_is_accepted():
    example = (DOCS / "files.md").read_text("utf-8").split("```yaml")[1].split("```")[0]
    code, output = answer("replay", example)
    assert (code, output.get("error"), output.get("corrections")) == (0, None, 1)
