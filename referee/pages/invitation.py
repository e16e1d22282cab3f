"""An address for another device, with its QR code."""

from urllib.parse import urlencode, urlsplit

import segno

from referee.core.model import Model
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, chips, h

QUIET_ZONE = 4


class Network(Model):
    """Which of the computer's addresses the codes lead to. The one that worked for a seat will work for the next."""

    host: str = ""


def invitation(device: Device, **query: str) -> Node:
    origin, network = urlsplit(device.origin), device.keep(Network())
    if hosts := device.host.addresses(name := origin.hostname or ""):
        host = next(host for host in (network.value.host, name, *hosts) if host in hosts)
        site = f"{origin.scheme}://{host}" + (f":{origin.port}" if origin.port else "")
        labels = {host: (host, h("small", label)) for host, label in hosts.items()}
        others = chips("network", say("ui.other-address"), labels, [host], lambda host: network.update(host=host))
        return _code(site, query, others if len(hosts) > 1 else None)
    return _code(device.origin, query, None)


def _code(site: str, query: dict[str, str], others: Node | None) -> Node:
    link = f"{site}/?{urlencode(query)}"
    return h("div.invitation", _qr_code(link), h("code", link), others)


def _qr_code(link: str) -> Node:
    matrix = segno.make(link).matrix
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, line in enumerate(matrix) for x, dark in enumerate(line) if dark)
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {len(matrix) + 2 * QUIET_ZONE} {len(matrix) + 2 * QUIET_ZONE}"
    return h("svg.qr", h("path", d=squares), viewBox=box, role="img", aria_label=say("ui.qr-code"))
