"""Where a tap's time goes, beside the one-button app's: `python -m tests.bench.stages`."""

import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench import taps
from tests.bench.servers import one_button_server
from tests.browser.harness import LANDSCAPE, Server, launch

STAGES = (
    "From the finger to the socket",
    "In the server, until the answer is back",
    "From the socket to the changed page",
    "Style, layout and paint",
)
# The answer is the largest message before the page changes.
MARKS = """(() => {
  let marks = {};
  addEventListener("click", (click) => (marks = { click: click.timeStamp, size: 0 }), true);
  const { send } = WebSocket.prototype;
  const hear = ({ data }) => {
    if (marks.changed || data.byteLength <= marks.size) return;
    Object.assign(marks, { size: data.byteLength, back: performance.now() });
  };
  WebSocket.prototype.send = function (data) {
    this.addEventListener("message", hear);
    marks.sent ??= performance.now();
    send.call(this, data);
  };
  new MutationObserver(() => marks.back && (marks.changed ??= performance.now()))
    .observe(document, { subtree: true, childList: true, characterData: true });
  window.marks = () => [marks.click, marks.sent, marks.back, marks.changed].map((at) => at - marks.click);
})()"""


def staged(browser, address, watched, selectors):
    page = browser.new_page(viewport=dict(zip(("width", "height"), LANDSCAPE, strict=True)), has_touch=True)
    page.add_init_script(MARKS)
    page.goto(address)
    for lap in taps.laps_of(page, watched, selectors):
        yield [end - start for start, end in pairwise([*page.evaluate("marks()"), lap])]


def main(folder, browser):
    with Server(folder / "referee") as server, one_button_server(folder / "one-button") as yardstick:
        scenes = {"six houses, last round": taps.march(server, -1), "Mordor": taps.tile(server, -1)}
        hands = {
            name: staged(browser, server.address(game=game), "#referee", [f'[data-tap="{tap}"]' for tap in names])
            for name, (game, names) in scenes.items()
        }
        hands["one button"] = staged(browser, yardstick.address(), ".st-key-one", [".st-key-one button"])
        times = taps.in_turns(hands)
    print(f"| stage | {' | '.join(times)} |\n|{' --- |' * (len(times) + 1)}")
    for at, stage in enumerate(STAGES):
        cells = (f"{median(lap[at] for lap in laps):.0f} ms" for laps in times.values())
        print(f"| {stage} | {' | '.join(cells)} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        main(Path(name), launch(playwright))
