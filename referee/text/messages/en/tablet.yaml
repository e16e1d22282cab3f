# The tablet alone. `shell.` texts take no values, since the page shows them before Python runs.
shell.fetching: Fetching the referee. This happens once; after that it needs no network.
shell.starting: Starting
shell.waiting: Table Referee is open in another tab or window, and only one can keep the games. Close the other, and this one starts by itself.
shell.failed: The referee has stopped, or could not start. Saved games are safe. A first visit needs the network.
shell.again: Start again
shell.share.ready: The file is ready
shell.share: Share or save to Files
shell.share.download: Download
shell.share.cancel: Cancel
shell.share.refused: This browser will not share the file. Download it instead.

ui.keep: Games on this device
ui.keep.persistent: The browser has promised to keep your games. They are lost if you clear this site's data or remove the app, so back up those that matter.
ui.keep.evictable.short: This browser has not promised to keep your games.
ui.keep.evictable: This browser has not promised to keep your games. It may delete them when space runs short or the site goes unused, and a private window deletes them when it closes. Installing the referee as an app usually gets the promise. Back up each game that matters from its menu.
ui.keep.none.short: Nothing is saved here. Closing or reloading loses the game.
ui.keep.none: This browser gives the referee no storage, as in a private window, or after the site's data was cleared. A game lasts only until this page is closed or reloaded. Back it up from its menu, and restore it in an ordinary window or another browser.
ui.keep.insecure: Browsers give storage only to an address that starts with https. Here, a game lasts only until this page is closed or reloaded. Back it up from its menu.
ui.keep.home-screen: Before your first game, add the referee to the Home Screen
ui.keep.home-screen.how: In the browser, your games can be deleted after a week without a visit. Tap Share, then Add to Home Screen, and play from that icon.
ui.keep.home-screen.move: The icon has storage of its own. To take a game along, back it up here and restore it there.
ui.keep.offline: The referee is stored on this device, and starts with no network.
ui.keep.online-only: The referee could not be stored on this device, so it needs the network to start.
ui.version: "Version {version}"
ui.update.ready: A new version is ready. Your games stay.
ui.update: Update now
ui.copy.save: Save a copy
ui.copy.saved: "Last copy saved: {when}"
ui.copy.never: No copy has been saved yet
ui.shared: "{file} has been handed over."
trouble.storage-full: "Not saved: the browser has no more room for the referee. Free some space on this device and tap again. Everything before this is safe."
trouble.storage: "Not saved: the browser could not write to its storage ({cause}). Tap again, or reload the page. Everything before this is safe."
trouble.backups.storage: "The browser could not write the backups ({cause}). Free some space on this device: the referee keeps trying."

site.step.runtime: Getting the runtime
site.step.wheels: Getting the libraries
site.step.rules: Reading the rules and building the search index
site.step.python: Packing Python
site.step.libraries: Packing the libraries
site.step.referee: Packing the referee
site.built: "Version {version} is in {folder}. Put that folder on any static host with HTTPS."
site.no-npm: "npm was not found, and the runtime, {runtime}, comes from its registry.\nInstall Node.js, which brings npm. Or run “npm pack {runtime}” on another computer, and give the file that it makes to --runtime."
site.no-node: Without Node.js nothing could be compiled ahead. The site works, but takes much longer to start. Install Node.js and build it again.
site.wrong-runtime: "{file} is not the file that “npm pack {runtime}” makes."
site.wrong-hash: "{tool} brought a file that is not the pinned one (SHA-256 {hash}), so nothing was built. Check which registry it uses."
site.failed: "{tool} failed, so nothing was built:\n{output}"
site.folder-in-use: "{folder} holds other files, so nothing was written. Choose a new or empty folder."
site.cannot: "{file} cannot be used: {cause}."
