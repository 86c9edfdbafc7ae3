"""This computer's addresses, read from its interfaces and never found by connecting out."""

import socket
from ipaddress import ip_address

import ifaddr

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
# Bridges, containers and tunnels, which a phone on the Wi-Fi can't reach.
VIRTUAL_INTERFACES = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "hyper-v",
)


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def is_every_interface(address: str) -> bool:
    return ip_address(address).is_unspecified


def home_network_address() -> str | None:
    """The private IPv4 address that other phones most likely reach."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_INTERFACES)
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ip_address(text)
            if address.is_private and not (address.is_loopback or address.is_link_local):
                found.append((virtual, not text.startswith("192.168."), text))
    return min(found)[2] if found else None


def own_names(host: str, address: str) -> set[str]:
    """What a browser may call this server. Any other name could be a stranger's, pointed at us."""
    names = {*LOOPBACK_NAMES, host, address}
    if not is_loopback(address):
        names |= {socket.gethostname(), f"{socket.gethostname()}.local"}
    if is_every_interface(address):
        names |= {
            ip.ip if isinstance(ip.ip, str) else ip.ip[0] for one in ifaddr.get_adapters() for ip in one.ips
        }
    return names
