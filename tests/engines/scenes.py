"""What every engine must manage. A scene uses the screen alone, so it runs on any host of the app."""

import json

from tests.browser.harness import PORTRAIT


def a_round_of_thrones(player):
    player.open().screenshot("home")
    player.tap("new:thrones", "start", "reveal", "no-more")
    player.tap("area:kingswood", "area:the-reach").screenshot("thrones-march")
    player.tap("leave-token", "token:march", "area:the-golden-sound", "area:ironmans-bay", "token:march")
    player.tap("no-defence", "support", "card:tywin-lannister", "card:aeron-damphair").screenshot("thrones-battle")
    player.tap("show-cards", "keep-blade")
    player.sees("4 to 3")  # a ship and Tywin's 3, against two ships and Aeron's 1
    player.tap("no-more", "collect")
    player.sees("Round 2", "h1")


def moria_and_a_backup(player):
    player.open(page="new", title="ring").tap("start", "decline", "pay", "pay:everyone")
    player.screenshot("ring-turn")
    player.tap("tile:fighting", "play:white:fighting", "play:grey:fighting", "undo", "redo")
    player.sees("Which tile does Sam reveal?")
    player.tap("tile:fighting", "play:white:fighting", "play:white:fighting")
    player.sees("white", ".finding.refusal")
    player.screenshot("ring-refusal")
    player.tap("held:overrule", "tile:fighting", "roll:one-dot", "play:gimli", "roll:blank")
    player.tap("play:grey:fighting", "shield:2")
    player.sees("Lothlórien", "h1")

    player.tap("menu", "menu:files").type("name", "Éowyn")
    assert json.loads(player.download("backup", ".backup.json").read_bytes())["name"] == "Éowyn"


def a_lookup(player):
    player.resize(PORTRAIT)
    player.open().tap("home:rules").type("query", "carre noir")
    player.screenshot("lookup")
    player.touch(player.find(".result:first-child"))
    player.sees("Roll the die", ".sheet")
    player.driver.back()
    player.find("#referee:not(:has(.sheet))")


SCENES = [a_round_of_thrones, a_lookup, moria_and_a_backup]
