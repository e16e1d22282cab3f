"""Runs the site's own Python in a worker beside the app, to compare it with the Python that runs the tests."""

import json

from tests.browser.harness import ROOT

RECORDS = ("thrones/three-houses-overlay.yaml", "ring/sauron-4-black-rider.yaml")
QUERIES = ("seige engin", "carre noir", "Ritter greifen Befestigung an", "can ships in port support the land")
PYTHON = """
import importlib, json, pkgutil
import referee
from referee import lookup
from referee.files.record import read_record
from referee.games import load_game

def answers(given):
    for module in pkgutil.walk_packages(referee.__path__, "referee."):
        if not module.name.startswith(("referee.__main__", "referee.cli", "referee.hosts")):
            importlib.import_module(module.name)
    records, queries = json.loads(given)
    ends = [read_record(record.encode("utf-16"), load_game).replay() for record in records]
    ends = [[end.outcome.model_dump(mode="json"), end.table.position.model_dump(mode="json")] for end in ends]
    return json.dumps({"ends": ends, "found": [lookup.search(query) for query in queries]})
answers
"""
GIVEN = json.dumps([[(ROOT / "tests" / "records" / name).read_text("utf-8") for name in RECORDS], QUERIES])
IN_THE_BROWSER = """([python, given]) => new Promise((resolve) => {
  const module = new URL("../worker/python.js", document.querySelector("script[type=module]").src);
  const source = `onmessage = ({ data: [python, given] }) => import("${module}")
    .then(({ loadPython }) => loadPython())
    .then((runtime) => runtime.runPython(python)(given))
    .catch((error) => JSON.stringify(String(error)))
    .then(postMessage)`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
  worker.onmessage = ({ data }) => resolve(data, worker.terminate());
  worker.postMessage([python, given]);
})"""


def check_same_answers(evaluate):
    """`evaluate(function, argument)` awaits a JavaScript function in the site's page."""
    exec(PYTHON, here := {})
    expected, found = json.loads(here["answers"](GIVEN)), json.loads(evaluate(IN_THE_BROWSER, [PYTHON, GIVEN]))
    assert all(expected["found"])
    assert found == expected
