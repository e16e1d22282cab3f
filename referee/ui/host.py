"""What the screens may ask of whatever runs them. They never ask which host it is.

A host makes one `Host`, and does three things with it:

- For each browser it makes a `Visit`, hands each post to `answer`, and sends the frame back. Whenever `is_behind`,
  it sends another. In the browser, its script gives a `Canvas` those frames, and a way to post.
- It calls `background.step()` between taps, never twice at once.
- It says here what it can do.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from referee.journal.journal import Journal
from referee.journal.upkeep import Upkeep
from referee.ui.background import Background


@dataclass(frozen=True)
class Network:
    """How phones and other devices get in."""

    keyed: bool  # others can reach it, so every browser needs the table key or a seat's code
    addresses: Callable[[str], Mapping[str, str]]


@dataclass(frozen=True)
class Installation:
    """The app and its games live in the browser, on the browser's terms."""

    version: str
    secure: bool  # it came by HTTPS, without which a browser stores neither
    offline: bool  # it starts with no network
    stores: bool  # games outlast the page
    persistent: bool  # and the browser has promised not to evict them
    wants_home_screen: bool  # where a site's storage is safe only there
    shares: bool  # a saved file may go to the share sheet, or be given up
    update_ready: bool
    take_update: Callable[[], object]


class Host:
    def __init__(self, journal: Journal, network: Network | None = None) -> None:
        self.journal = journal
        self.background = Background(Upkeep(journal))
        self.installation: Installation | None = None  # replaced whenever it changes
        self._network = network

    @property
    def phones(self) -> bool:
        """Whether a second device can ever join. If not, leave out all that needs one."""
        return self._network is not None

    @property
    def keyed(self) -> bool:
        return bool(self._network and self._network.keyed)

    def addresses(self, name: str) -> Mapping[str, str]:
        """What to offer others in place of the name that a browser came by: addresses and their labels, best first."""
        return self._network.addresses(name) if self._network and self.keyed else {}
