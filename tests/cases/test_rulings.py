from pathlib import Path

import pytest
import yaml

from tests.cli.running import answer, run

CASES = yaml.safe_load(Path(__file__).with_name("rulings.yaml").read_bytes())


def field(output, path):
    if path == "refused":
        return bool(output["refusals"])
    for key in path.split("."):
        output = output[int(key)] if isinstance(output, list) else output[key]
    return output


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_ruling(case):
    typed = yaml.safe_dump(case["input"])
    code, output = answer(case["command"], typed)
    assert {path: field(output, path) for path in case["expect"]} == case["expect"]
    assert code == run(case["command"], "-", typed=typed).exit_code == (1 if output["refusals"] else 0)
    for tally in (output, output.get("attacker", {}), output.get("defender", {})):
        if "total" in tally:
            assert sum(term["value"] for term in tally["terms"]) == tally["total"]
