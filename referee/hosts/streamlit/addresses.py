"""Where other devices find this computer, learnt from its own interfaces and never by connecting somewhere."""

import os
import re
from ipaddress import IPv4Address
from urllib.parse import urlencode

import ifaddr

LAN = "REFEREE_LAN"  # set: every browser needs the table key or a seat's code
LOOPBACK = ("127.0.0.1", "localhost", "::1")
# Virtual machines, containers and tunnels: by their short names on Linux and macOS, then by Windows's descriptions.
VIRTUAL = re.compile(
    r"^(docker|podman|br-|veth|virbr|lx[cd]br|cni|vmnet|vmenet|vboxnet|vnic|bridge\d{3}|u?tun|tap|wg|zt|feth|ppp|ipsec)"
    r"|virtual|vmware|vpn|tunnel|tailscale|zerotier|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)


def key_is_needed(bound_to: str | None) -> bool:
    return bool(os.environ.get(LAN)) or bound_to not in LOOPBACK


def lan_hosts() -> dict[str, str]:
    """Each address with the name of its interface, the likeliest to reach a tablet first."""
    found = [
        (_doubts(host, (ip.nice_name, adapter.nice_name)), host, ip.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ((host := IPv4Address(ip.ip)).is_loopback or host.is_link_local)
    ]
    return {str(host): name for _, host, name in sorted(found)}


def addresses_beside(name: str) -> dict[str, str]:
    """The computer's own browser knows it by a name that no phone can use. Any other name may be a proxy's."""
    hosts = lan_hosts()
    return hosts if name in (*LOOPBACK, *hosts) else {}


def _doubts(host: IPv4Address, names: tuple[str, str]) -> tuple[bool, ...]:
    """The weightiest first."""
    return (
        any(map(VIRTUAL.search, names)),
        host.packed[-1] == 1,  # the router's place, so this computer made the network itself
        not any(map(WIRELESS.search, names)),
        not str(host).startswith("192.168."),
        not host.is_private,
    )


def address(host: str, port: int, **query: str) -> str:
    return f"http://{host}:{port}/" + (f"?{urlencode(query)}" if query else "")
