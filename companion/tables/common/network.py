"""This machine's addresses, ranked by its own routing table. Nothing is sent anywhere."""

import subprocess
import sys
import time
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from socket import AF_INET
from typing import NamedTuple

import psutil

# How a word in such an adapter's name begins.
_NOT_THE_ROOM = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "virtual", "vmware"),
    *("tun", "utun", "tap", "wg", "wireguard", "vpn", "openvpn", "tailscale", "zerotier"),
)
_EVERYWHERE = ("0.0.0.0", "default")


class Adapter(NamedTuple):
    name: str
    address: IPv4Interface
    point_to_point: bool


def adapters() -> tuple[Adapter, ...]:
    """Windows keeps the address of one that has been unplugged, so those are left out."""
    states = psutil.net_if_stats()
    return tuple(
        Adapter(name, IPv4Interface(f"{each.address}/{each.netmask or 32}"), bool(each.ptp))
        for name, found in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for each in found
        if each.family == AF_INET and not IPv4Address(each.address).is_loopback
    )


def routers_in_proc(table: str) -> list[IPv4Address]:
    """Linux: addresses in little-endian hexadecimal, and the metric in the seventh column."""
    rows = [line.split() for line in table.splitlines()[1:]]
    defaults = sorted((row for row in rows if int(row[7], 16) == 0), key=lambda row: int(row[6]))
    return [IPv4Address(bytes.fromhex(row[2])[::-1]) for row in defaults]


def routers_in_netstat(table: str) -> list[IPv4Address]:
    """macOS lists the best first. Windows has a netmask before the router, and a metric last.

    Only numbers are read, as Windows translates the words.
    """
    found = []
    for row in map(str.split, table.splitlines()):
        if len(row) >= 4 and row[0] in _EVERYWHERE:
            on_windows = row[1] == "0.0.0.0"
            router, metric = (row[2], row[-1]) if on_windows else (row[1], "0")
            # A saved route of an adapter that is unplugged has a word for its metric.
            if (
                router.count(".") == 3
                and router.replace(".", "").isdecimal()
                and metric.isdecimal()
            ):
                found.append((int(metric), IPv4Address(router)))
    return [router for _metric, router in sorted(found, key=lambda each: each[0])]


def routers() -> list[IPv4Address]:
    """The next hop of each default route, the preferred first. Empty if that cannot be read."""
    try:
        if sys.platform == "linux":
            return routers_in_proc(Path("/proc/net/route").read_text("ascii", "replace"))
        listed = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5)
        return routers_in_netstat(listed.stdout.decode("ascii", "replace"))
    except (OSError, subprocess.TimeoutExpired):
        return []


def _is_virtual(adapter: Adapter) -> bool:
    named = any(word.startswith(_NOT_THE_ROOM) for word in adapter.name.lower().split())
    return named or adapter.address.network.prefixlen > 30


@lru_cache(maxsize=1)
def ranked(found: tuple[Adapter, ...]) -> list[str]:
    """The room is where a router shares the adapter's subnet. A bridge has none, and a VPN's
    adapter is a tunnel. The routes are read again whenever the adapters change.
    """
    hops = routers()

    def rank(adapter: Adapter) -> tuple[object, ...]:
        address = adapter.address
        route = next((n for n, hop in enumerate(hops) if hop in address.network), None)
        doubts = address.is_link_local, adapter.point_to_point
        return (
            *doubts,
            route is None,
            _is_virtual(adapter),
            not address.is_private,
            route or 0,
            address,
        )

    return [str(each.address.ip) for each in sorted(found, key=rank)]


@lru_cache(maxsize=1)
def addresses_during(_second: int) -> list[str]:
    """Windows is slow to list its adapters, and every screen of a lobby asks at every change."""
    return ranked(adapters())


def lan_addresses() -> list[str]:
    """The likeliest to be the room's Wi-Fi first."""
    return addresses_during(int(time.monotonic()))
