"""An address for another device, with its QR code."""

from urllib.parse import urlencode, urlsplit

from referee.core.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, h
from referee.ui.server.addresses import LOOPBACK, address, lan_hosts

QUIET_ZONE = 4


def invitation(device: Device, **query: str) -> Node:
    origin = urlsplit(device.origin)
    # The computer's own browser knows it by a name that no phone can use.
    if device.lan and origin.hostname in LOOPBACK and (hosts := lan_hosts()):
        link = address(hosts[0], origin.port or 80, **query)
    else:
        link = f"{device.origin}/?{urlencode(query)}"
    return h("div.invitation", _qr_code(link), h("code", link))


def _qr_code(link: str) -> Node:
    import segno

    matrix = segno.make(link).matrix
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, line in enumerate(matrix) for x, dark in enumerate(line) if dark)
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {len(matrix) + 2 * QUIET_ZONE} {len(matrix) + 2 * QUIET_ZONE}"
    return h("svg.qr", h("path", d=squares), viewBox=box, role="img", aria_label=say("ui.qr-code"))
