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
    "bridge",
    "vnic",
    "zt",
    "tun",
    "utun",
    "tap",
    "wg",
)
# Windows gives a description in place of a name, such as "VMware Virtual Ethernet Adapter".
VIRTUAL_WORDS = (
    "virtual",
    "vmware",
    "hyper-v",
    "vpn",
    "tunnel",
    "wintun",
    "tailscale",
    "zerotier",
    "loopback",
)


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def is_every_interface(address: str) -> bool:
    return ip_address(address).is_unspecified


def home_network_address() -> str | None:
    return next(iter(private_addresses()), None)


def private_addresses() -> list[str]:
    """This computer's private IPv4 addresses, starting with the one that phones most likely reach."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(VIRTUAL_INTERFACES) or any(word in name for word in VIRTUAL_WORDS)
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ip_address(text)
            if address.is_private and not (address.is_loopback or address.is_link_local):
                found.append((virtual, not text.startswith("192.168."), text))
    return [text for *_, text in sorted(found)]


def own_names(host: str, address: str) -> set[str]:
    """The host names that this server answers to. Refusing all others prevents DNS rebinding."""
    names = {*LOOPBACK_NAMES, host, address}
    if not is_loopback(address):
        names |= {socket.gethostname(), f"{socket.gethostname()}.local"}
    if is_every_interface(address):
        names |= {
            ip.ip if isinstance(ip.ip, str) else ip.ip[0] for one in ifaddr.get_adapters() for ip in one.ips
        }
    return names
