"""The .local name. The library is replaced, so that nothing leaves this machine."""

import pytest
import zeroconf

from companion.tables.common import addresses
from companion.tables.ops import local_name


@pytest.fixture
def heard(monkeypatch, network):
    """What each network is being told: the name, and the address that it stands for."""
    told = {}

    class Responder:
        def __init__(self, interfaces, **_options):
            [self.interface] = interfaces

        def register_service(self, service, **_options):
            if self.interface == "10.9.9.9":
                raise OSError
            told[self.interface] = service.server, *service.parsed_addresses(), service.port

        def close(self):
            told.pop(self.interface, None)

    network(wlan0="192.168.1.7")
    monkeypatch.setattr(zeroconf, "Zeroconf", Responder)
    monkeypatch.setattr(addresses, "_name", None)
    return told


def name_in_the_lobby():
    return addresses.by_name("http://192.168.1.7:8000")


def test_the_name_stands_for_the_rooms_address_and_never_for_a_bridges(heard):
    local_name.Announcer(8000).follow(["192.168.1.7", "172.17.0.1"])
    name = local_name.name()
    assert heard == {"192.168.1.7": (f"{name}.", "192.168.1.7", 8000)}
    assert name_in_the_lobby() == f"http://{name}:8000"


def test_the_name_follows_the_laptop_to_a_new_address(heard):
    announcer = local_name.Announcer(8000)
    announcer.follow(["192.168.1.7"])
    announcer.follow(["172.20.10.2"])
    assert heard == {"172.20.10.2": (f"{local_name.name()}.", "172.20.10.2", 8000)}


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost"])
def test_nothing_is_announced_on_loopback(heard, host):
    local_name.Announcer(8000).follow([host])
    assert (heard, name_in_the_lobby()) == ({}, None)


def test_a_name_that_could_not_be_announced_is_not_shown(heard, caplog):
    local_name.Announcer(8000).follow(["10.9.9.9"])
    assert (heard, name_in_the_lobby()) == ({}, None)
    assert "could not be announced on 10.9.9.9" in caplog.text


def test_two_laptops_have_different_names_and_each_keeps_its_own(settings):
    names = []
    for settings.SECRET_KEY in ("first", "first", "second"):
        names.append(local_name.name())
    assert names[0] == names[1] != names[2]
