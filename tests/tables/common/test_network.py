"""Which of the laptop's addresses goes into the QR code. Adapters and routes are imitated."""

import time

import psutil
import pytest

from companion.tables.common.network import lan_addresses, routers_in_netstat, routers_in_proc

HOTSPOT, PHONE = "172.20.10.2/28", "172.20.10.1"

LINUX = """\
Iface  Destination Gateway  Flags RefCnt Use Metric Mask     MTU Window IRTT
wlan0  00000000    010A14AC 0003  0      0   600    00000000 0   0      0
eth0   00000000    0101A8C0 0003  0      0   100    00000000 0   0      0
eth0   0001A8C0    00000000 0001  0      0   100    00FFFFFF 0   0      0
"""
MACOS = """\
Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            192.168.1.1        UGScg                 en5
default            172.20.10.1        UGScIg                en0
127                127.0.0.1          UCS                   lo0

Internet6:
default            fe80::%utun0       UGcIg               utun0
"""
GERMAN_WINDOWS = """\
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      172.20.10.1      172.20.10.2     50
          0.0.0.0          0.0.0.0      192.168.1.1      192.168.1.7     25
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      0
        127.0.0.0        255.0.0.0   Auf Verbindung        127.0.0.1    331
Persistente Routen:
          0.0.0.0          0.0.0.0        10.1.1.1  Standard
"""


@pytest.mark.parametrize(
    ("read", "table"),
    [(routers_in_proc, LINUX), (routers_in_netstat, MACOS), (routers_in_netstat, GERMAN_WINDOWS)],
    ids=["Linux", "macOS", "Windows"],
)
def test_each_systems_routers_are_read_with_the_preferred_one_first(read, table):
    assert list(map(str, read(table))) == ["192.168.1.1", PHONE]


@pytest.mark.parametrize(
    ("name", "rival", "routers"),
    [
        ("bridge100", "192.168.64.1", [PHONE]),
        ("vEthernet (WSL)", "172.17.0.1/20", [PHONE]),
        ("Ethernet 3", "192.168.56.1", [PHONE]),
        ("Ethernet", "169.254.3.4/16", [PHONE]),
        ("WireGuard Tunnel", "10.8.0.2", ["10.8.0.1", PHONE]),
        ("Work", "10.8.0.2/32", ["10.8.0.1", PHONE]),
        ("ppp0", "10.8.0.2 tunnel", ["10.8.0.1", PHONE]),
    ],
)
def test_a_phones_hotspot_beats_bridges_and_vpns(network, name, rival, routers):
    network(routers, **{name: rival, "Wi-Fi": HOTSPOT})
    assert lan_addresses() == ["172.20.10.2", rival.split()[0].split("/")[0]]


def test_loopback_and_an_unplugged_adapter_are_not_offered_at_all(network):
    network(["192.168.1.1", PHONE], lo="127.0.0.1/8", Ethernet="192.168.1.7 down", WLAN=HOTSPOT)
    assert lan_addresses() == ["172.20.10.2"]


def test_of_two_real_networks_the_systems_own_choice_comes_first(network):
    network(["192.168.1.1", "10.0.0.1"], en0="10.0.0.8", en5="192.168.1.7")
    assert lan_addresses() == ["192.168.1.7", "10.0.0.8"]


def test_with_no_router_at_all_the_wifi_still_beats_virtual_and_unconfigured_adapters(network):
    network([], docker0="172.17.0.1", eth0="169.254.3.4", en0="192.168.4.2")
    assert lan_addresses() == ["192.168.4.2", "172.17.0.1", "169.254.3.4"]


def test_an_unplugged_adapter_is_noticed_within_a_second(network, monkeypatch):
    network(wlan0="192.168.1.7")
    assert lan_addresses() == ["192.168.1.7"]
    psutil.net_if_stats()["wlan0"].isup = False
    later = time.monotonic() + 1
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert lan_addresses() == []
