"""The journal in the browser's private file system, when that lets us down."""

from tests.browser.harness import ROOT
from tests.hosts.browser.harness import NEW_THRONES, Profile
from tests.tables import start_recorded

FLUSHES = """() => {
  const files = FileSystemSyncAccessHandle.prototype, { write, flush } = files, post = postMessage;
  const unflushed = new Set();
  Object.assign(self, { writes: 0, shownUnflushed: 0, failing: false });
  files.write = function (...given) {
    unflushed.add(this);
    self.writes++;
    return write.apply(this, given);
  };
  files.flush = function () {
    if (self.failing) throw new DOMException("", "InvalidStateError");
    unflushed.delete(this);
    flush.call(this);
  };
  self.postMessage = (message) => {
    self.shownUnflushed += unflushed.size;
    post(message);
  };
}"""
# Gives the paths of the files, and writes over the start of the journal if told to.
FILES = """async (damage) => {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("table-referee"), paths = [];
  for await (const slot of folder.values()) {
    const path = (await (await slot.getFile()).slice(0, 512).text()).split("\\0")[0];
    paths.push(path);
    if (!damage || !path.startsWith("journal.sqlite")) continue;
    const stream = await slot.createWritable({ keepExistingData: true });
    await stream.write({ type: "write", position: 512, data: "?".repeat(3000) });
    await stream.close();
  }
  return paths.filter(Boolean).sort();
}"""


def test_an_entry_is_flushed_before_it_is_shown_and_a_failure_loses_nothing(tablet, browser, host, tmp_path):
    profile = Profile(browser, tmp_path / "profile")
    player = tablet(profile).tap(*NEW_THRONES)
    player.in_worker(FLUSHES)
    raids = player.tap("reveal").text("main")
    writes, shown_unflushed = player.in_worker("[self.writes, self.shownUnflushed]")
    assert writes > 0 and shown_unflushed == 0

    player.in_worker("self.failing = true")
    assert "Not saved" in player.tap("no-more").text()
    player.in_worker("self.failing = false")
    assert player.tap("menu", "menu:close").text("main") == raids

    cdp, origin = player.context.new_cdp_session(player.page), player.page.evaluate("origin")
    cdp.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    for tap in ["no-more", *["undo", "no-more"] * 100]:  # the browser has set some room aside for each open file
        shown = player.text("main")
        player.control(tap).dispatch_event("click")
        player.settle()
        if "Not saved" in player.text():
            break
    assert "no more room" in player.text() and player.text("main") == shown
    with player.tap("menu", "menu:files").page.expect_download():
        player.tap("backup", "go:game")
    address = player.page.url
    player.kill()

    player = tablet(profile)
    player.open(address)
    assert player.text("main") == shown

    cdp = player.context.new_cdp_session(player.page)
    cdp.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    player.sees("Nothing is saved here")
    with player.tap("menu", "menu:files").page.expect_download():
        player.tap("backup")


def test_automatic_backups_run_between_taps_and_bring_a_damaged_game_back(tablet, browser, host, journal, tmp_path):
    player = tablet(Profile(browser, tmp_path / "profile"))
    assert "has not promised to keep your games" in player.text()
    # It arrives at once, so a backup that has it has all of it.
    game = start_recorded(journal, ROOT / "tests" / "records" / "ring" / "foes-2-eight-foes.yaml", 12)
    screen, address = player.restore(journal, game).text("main"), player.page.url
    cdp = player.context.new_cdp_session(player.page)
    cdp.send("Browser.grantPermissions", {"permissions": ["durableStorage", "wakeLockScreen"]})
    player.reload()  # which also spares the half minute until the next round of backups
    player.page.wait_for_selector("#referee[data-wake-lock=true]")
    assert "has not promised" not in player.tap("go:home").text()
    player.tap("go:backups")
    for _ in range(40):
        files, copies = (player.page.locator(f"[data-tap^='{name}']").count() for name in ("file:games-", "copy:"))
        if files == 2 and copies:
            break
        player.page.wait_for_timeout(1500)
        player.tap("menu", "menu:close")
    (host.folder / "blank.html").write_text('<link rel="icon" href="icon.png">')
    player.page.goto(f"{host.site}blank.html")
    assert {"backups/games-1.sqlite", "backups/games-2.sqlite", "journal.sqlite"} <= set(
        player.page.evaluate(FILES, True)
    )
    player.open(address)
    assert player.text("main") == screen
    assert "was damaged" in player.tap("go:home").text()
    assert any(path.startswith("damaged-") for path in player.page.evaluate(FILES, False))
