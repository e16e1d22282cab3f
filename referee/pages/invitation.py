"""An address for another device, with its QR code."""

from urllib.parse import urlencode, urlsplit

from referee.core.model import Model
from referee.hosts.streamlit.addresses import LOOPBACK, lan_hosts
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, chips, h

QUIET_ZONE = 4


class Network(Model):
    """Which of the computer's addresses the codes lead to. The one that worked for a seat will work for the next."""

    host: str = ""


def invitation(device: Device, **query: str) -> Node:
    origin, network = urlsplit(device.origin), device.keep(Network())
    hosts = lan_hosts() if device.lan else {}
    # The computer's own browser knows it by a name that no phone can use. Any other name may be a proxy's.
    if hosts and origin.hostname in (*LOOPBACK, *hosts):
        host = next(host for host in (network.value.host, origin.hostname, *hosts) if host in hosts)
        site = f"{origin.scheme}://{host}" + (f":{origin.port}" if origin.port else "")
        labels = {host: (host, h("small", name)) for host, name in hosts.items()}
        others = chips("network", say("ui.other-address"), labels, [host], lambda host: network.update(host=host))
        return _code(site, query, others if len(hosts) > 1 else None)
    return _code(device.origin, query, None)


def _code(site: str, query: dict[str, str], others: Node | None) -> Node:
    link = f"{site}/?{urlencode(query)}"
    return h("div.invitation", _qr_code(link), h("code", link), others)


def _qr_code(link: str) -> Node:
    import segno

    matrix = segno.make(link).matrix
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, line in enumerate(matrix) for x, dark in enumerate(line) if dark)
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {len(matrix) + 2 * QUIET_ZONE} {len(matrix) + 2 * QUIET_ZONE}"
    return h("svg.qr", h("path", d=squares), viewBox=box, role="img", aria_label=say("ui.qr-code"))
