"""Where other devices find this computer, learnt from its own interfaces and never by connecting somewhere."""

import os
from ipaddress import IPv4Address
from urllib.parse import urlencode

import ifaddr

LAN = "REFEREE_LAN"  # set: every browser needs the table key or a seat's code
LOOPBACK = ("127.0.0.1", "localhost", "::1")
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "tun", "utun", "tailscale")


def key_is_needed(bound_to: str | None) -> bool:
    return bool(os.environ.get(LAN)) or bound_to not in LOOPBACK


def lan_hosts() -> list[str]:
    """The likeliest first: home networks before the bridges of containers and tunnels."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), not ip.ip.startswith("192.168."), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [str(address) for *_, address in sorted(found) if not (address.is_loopback or address.is_link_local)]


def address(host: str, port: int, **query: str) -> str:
    return f"http://{host}:{port}/" + (f"?{urlencode(query)}" if query else "")
