from ipaddress import IPv4Address, IPv4Interface
from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest
from django.utils import timezone

from companion.tables.common import network as machine
from tests.tables.people import Evening


@pytest.fixture
def later(monkeypatch):
    """Time passes without a test having to wait for it."""

    def move_on(by):
        now = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + by)

    return move_on


@pytest.fixture
def lobby(db):
    return Evening("Ann", "Bob", "Cy")


@pytest.fixture
def game(db):
    """In round 1, with the real deck, so that a test can say who draws what."""
    return Evening("Ann", "Bob", "Cy", cards="real").start()


@pytest.fixture
def game_with_host(game):
    """Ann is the Host."""
    game.players[0].tap("draw", cause="door")
    game.players[0].tap("real-card", card="contaminated")
    return game


@pytest.fixture
def network(monkeypatch):
    """Gives the machine these adapters. An address may have a prefix, and "down" or "tunnel"."""

    def connect(routers=("192.168.1.1",), /, **adapters):
        found, states = {}, {}
        for name, description in adapters.items():
            address, *notes = description.split()
            ip = IPv4Interface(address if "/" in address else f"{address}/24")
            peer = "10.255.0.1" if "tunnel" in notes else None
            entry = {"address": str(ip.ip), "netmask": str(ip.netmask), "ptp": peer}
            found[name] = [
                SimpleNamespace(family=AF_INET6),
                SimpleNamespace(family=AF_INET, **entry),
            ]
            states[name] = SimpleNamespace(isup="down" not in notes)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(machine, "routers", lambda: list(map(IPv4Address, routers)))
        forget()

    def forget():
        machine.ranked.cache_clear()
        machine.addresses_during.cache_clear()

    yield connect
    forget()
