"""The site in Chromium, by touch."""

import json

from referee.journal.game_list import list_games
from tests.browser.harness import PORTRAIT, ROOT
from tests.hosts.browser.harness import NEW_THRONES, RING, THRONES, Profile, next_version
from tests.hosts.browser.same_python import check_same_answers, check_same_screens
from tests.journal.backups import saved
from tests.tables import start_recorded
from tests.ui.tester import Tester

WATCH_PROGRESS = """window.seen = [];
new MutationObserver(() => {
  const curtain = document.querySelector("#curtain[data-says]");
  if (curtain) seen.push([curtain.dataset.says, curtain.querySelector("progress").value]);
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""
AN_IPAD = """navigator.standalone = false;
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
delete Navigator.prototype.userAgentData;
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = [file.name, await file.text()];
};"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def play_both(player):
    """Gives what each game's screen says after its last tap."""
    thrones = player.tap(*THRONES).text("main")
    assert "Kingswood" in player.text(".undo")
    return [player.tap("go:home", *RING).text("main"), thrones]


def screens_of_the_games(player):
    games = [card.get_attribute("data-tap") for card in player.page.locator("[data-tap^='game:']").all()]
    for game in games:
        yield player.tap(game).text("main")
        player.tap("go:home")


def test_both_games_open_offline_after_a_kill(tablet, browser, host, tmp_path):
    profile = Profile(browser, tmp_path / "profile", WATCH_PROGRESS)
    player = tablet(profile)
    for stage in ("shell.fetching", "shell.starting"):
        shares = [share for says, share in player.page.evaluate("seen") if says == stage]
        assert shares == sorted(shares) and len(set(shares)) > 3 and 0.8 < shares[-1] <= 1
    cdp = player.context.new_cdp_session(player.page)
    assert cdp.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    screens = play_both(player)
    host.stop()
    player.kill()

    player = tablet(profile)
    assert list(screens_of_the_games(player)) == screens
    player.tap("home:rules").type("query", "seige engin")
    assert "Siege engine" in player.text("main")
    for page in ("calculators", "aid", "my-copy", "past", "settings"):
        player.tap("menu", f"menu:{page}")
    assert "starts with no network" in player.text() and "Table key" not in player.text()
    assert "Einstellungen" in player.tap("language:de").text()
    assert "Réglages" in player.tap("language:fr").text()


def test_a_new_version_arrives_whole_and_takes_over_on_a_tap(tablet, host, site):
    player = tablet()
    screens = play_both(player)
    version = next_version(site, host.folder)
    (script,) = host.folder.glob("app-*/referee/hosts/browser/page/page.js")
    whole = script.read_bytes()
    look = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state === "installing") await new Promise((go) => setTimeout(go, 20));
      return installing.state;
    }"""
    script.write_bytes(whole[:-1])
    assert player.page.evaluate(look) == "redundant"
    assert "new version" not in player.tap("go:home").text()

    script.write_bytes(whole)
    host.asked.clear()
    player.touch(player.page.locator("[data-tap^='game:']").last)
    half_made = player.tap("area:the-golden-sound").text("main")
    assert player.page.evaluate(look) == "installed"
    assert {path.rsplit("/")[-1] for path in host.asked} == {"service-worker.js", "page.js"}
    host.stop()
    assert "new version" not in player.text()
    assert version not in player.tap("menu", "menu:settings").text()
    assert not player.page.evaluate("window.isNewer")

    with player.page.expect_event("load"):
        player.control("update").tap()
    player.settle()
    assert version in player.text() and "new version" not in player.text()
    assert player.page.evaluate("async () => [window.isNewer, (await caches.keys()).length]") == [True, 1]
    assert player.tap("go:game").text("main") == half_made
    assert next(screens_of_the_games(player.tap("go:home"))) == screens[0]


def test_a_second_tab_waits_and_says_why_and_goes_on_with_a_half_made_entry(tablet, host):
    player = tablet(locale="de-DE").tap(*NEW_THRONES, "reveal", "no-more")
    assert "Handys" not in player.tap("menu").text() and "menu:seats" not in player.page.content()
    untouched = player.tap("menu:close").text("main")
    first, address, screen = player.page, player.page.url, player.tap("area:kingswood", "area:the-reach").text("main")
    assert screen != untouched
    second = player.page = player.context.new_page()
    second.goto(address)
    player.sees("in einem anderen Tab", "#curtain")
    second.evaluate(HIDE, True)
    player.page = first
    player.reload()  # out of sight, the second does not take the games meanwhile
    player.page = second
    with second.expect_event("load"):
        second.evaluate(HIDE, False)
    player.sees("in einem anderen Tab", "#curtain")
    first.close()
    player.settle()
    assert player.text("main") == screen


def test_recorded_games_lookups_and_every_page_are_as_on_cpython(browser, host, journal):
    with browser.new_page(service_workers="block") as page:
        page.route("**/page.js", lambda route: route.fulfill(content_type="text/javascript"))
        page.goto(host.site)
        check_same_answers(page.evaluate)
        check_same_screens(page.evaluate, journal)


def test_on_an_ipad_a_finished_game_goes_back_to_a_server_through_the_share_sheet(tablet, browser, journal, tmp_path):
    game = start_recorded(journal, ROOT / "tests" / "records" / "ring" / "foes-2-eight-foes.yaml")
    (file := tmp_path / "from-the-server.json").write_bytes(saved(journal, game))
    player = tablet(Profile(browser, tmp_path / "profile", AN_IPAD), size=PORTRAIT)
    assert "add the referee to the Home Screen" in player.text()
    player.control("restore").set_input_files(file)
    player.sees("No copy has been saved yet")
    if player.control("offer:leave").count():
        player.tap("offer:leave")

    def offered(way, refusal=None):
        player.page.evaluate("(refusal) => (window.refusal = refusal)", refusal)
        player.page.locator(f"dialog [name={way}]").tap()

    player.tap("backup")
    offered("share", "AbortError")
    offered("cancel")
    assert "No copy has been saved yet" in player.text()
    player.tap("backup")
    offered("share")
    player.sees("Last copy saved")
    name, text = player.page.evaluate("shared")
    assert name == "ring.backup.json"
    assert "holds nothing new" in Tester(journal).upload("restore", text.encode()).work().text()
    assert [listed.id for listed in list_games(journal.store)] == [game]

    player.tap("menu", "menu:files", "backup")
    offered("share", "NotAllowedError")
    player.sees("Download it instead", "dialog")
    with player.page.expect_download() as download:
        offered("download")
    assert json.loads(download.value.path().read_bytes())["rows"] == json.loads(text)["rows"]
