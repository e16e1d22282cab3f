"""Runs the site's own Python in a worker beside the app, to compare it with the Python that runs the tests."""

import json
from base64 import b64encode

from referee.games import GAMES
from tests.browser.harness import ROOT
from tests.hosts.browser import walk
from tests.journal.backups import archived
from tests.tables import start_recorded

RECORDS = [
    ROOT / "tests" / "records" / name
    for name in ("thrones/three-houses-overlay.yaml", "ring/sauron-4-black-rider.yaml")
]
CARRIED = ("tests/ui/tester.py", "tests/hosts/browser/walk.py")
SOURCES = {name: (ROOT / name).read_text("utf-8") for name in CARRIED}
# As the app's own worker is after its first pause.
IN_THE_BROWSER = """([sources, task, given]) => new Promise((resolve) => {
  const module = new URL("../worker/python.js", document.querySelector("script[type=module]").src);
  const source = `onmessage = ({ data: [sources, task, given] }) => import("${module}")
    .then(async ({ loadPython, dropLoadedFiles }) => {
      const python = await loadPython();
      for (const [name, text] of Object.entries(sources)) {
        python.FS.mkdirTree(python.FS.cwd() + "/" + python.PATH.dirname(name));
        python.FS.writeFile(name, text);
      }
      python.runPython("import referee.hosts.browser.runner, referee.pages.warm_up as it; _ = [*it.warm_up()]");
      dropLoadedFiles(python);
      return python.pyimport("tests.hosts.browser.walk")[task](given);
    })
    .catch((error) => JSON.stringify(String(error)))
    .then(postMessage)`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
  worker.onmessage = ({ data }) => resolve(data, worker.terminate());
  worker.postMessage([sources, task, given]);
})"""


def check_same_answers(evaluate):
    """`evaluate(function, argument)` awaits a JavaScript function in the site's page."""
    assert all(_alike(evaluate, walk.endings, [path.read_text("utf-8") for path in RECORDS])["found"])


def check_same_screens(evaluate, journal):
    """A file that the site lacks, or has dropped too soon, shows here."""
    for path in RECORDS:
        start_recorded(journal, path, 12)
    start_recorded(journal, ROOT / "tests" / "records" / "ring" / "foes-2-eight-foes.yaml")
    seen = _alike(evaluate, walk.screens, b64encode(archived(journal, GAMES)).decode())
    assert sum("\nentries:" in words for words in seen.values()) == 3


def _alike(evaluate, task, given):
    expected = json.loads(task(text := json.dumps(given)))
    found = json.loads(evaluate(IN_THE_BROWSER, [SOURCES, task.__name__, text]))
    assert isinstance(found, dict), found
    assert found.keys() == expected.keys()
    for name, words in expected.items():
        assert found[name] == words, (name, found[name], words)
    return found
