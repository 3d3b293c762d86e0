"""Every cookie is lost at once, and the link that `serve` prints brings the table back."""

import asyncio
import io
import re
from datetime import timedelta
from functools import partial

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from companion.tables.live.rooms import Listener, Room
from companion.tables.management.commands import serve
from companion.tables.models import Table
from companion.tables.seats import recovery, recovery_links
from companion.tables.state import snapshots
from companion.tables.state.viewers import Place
from companion.tables.store import presence
from tests.tables.people import Evening, Person, everything_stored

pytestmark = pytest.mark.django_db

at_new_address = partial(Person, host="10.0.0.7:8000")


@pytest.fixture
def link(game_with_host, later):
    later(presence.SILENCE)
    [(_code, path)] = recovery_links.links()
    return path


@pytest.fixture
def screen(link):
    tablet = at_new_address(link)
    tablet.tap("recover")
    return tablet


def codes_on(page):
    return {
        sheet.bdi.get_text(): page.link(f"#{sheet['id']} .qr")
        for sheet in page.html.select("#seating .sheet")
    }


def scan(path):
    phone = at_new_address(path)
    phone.tap("recover")
    return phone


def test_the_link_restores_the_screen_and_each_code_restores_its_seat(game, screen):
    page = screen.get()
    assert page.log[0] == "The server’s link restored the screen, with a code for each seat."
    assert ("next-round" in page.prompts, page.secrets) == (True, "")
    phones = {name: scan(path) for name, path in codes_on(page).items()}
    assert [phone.get().me for phone in phones.values()] == ["Ann", "Bob", "Cy"]
    assert "The Host" in phones["Ann"].get().secrets
    page = screen.get()
    assert page.log[:3] == [
        f"The seat of {name} was taken with its code from the screen."
        for name in ("Cy", "Bob", "Ann")
    ]
    assert codes_on(page) == {}
    assert game.players[0].get().me is None


def test_the_link_and_each_code_work_once_and_only_on_a_tap(link):
    def used_twice(path):
        first, second = at_new_address(path), at_new_address(path)
        before, form = everything_stored(), second.get().form("recover")
        assert everything_stored() == before
        page = first.tap("recover")
        refused = second.post(form)
        assert (refused.status, "used or out of date" in refused.error) == (403, True)
        return page

    assert used_twice(codes_on(used_twice(link))["Ann"]).me == "Ann"


@pytest.mark.parametrize("route", ["recover/", "seat/"])
@pytest.mark.parametrize("key", ["0" * 32, "тайна"])
def test_a_wrong_key_opens_nothing(game, screen, route, key):
    page = at_new_address().get(f"{game.address}{route}{key}/")
    assert (page.status, page.all_prompts) == (403, [])


def test_the_link_is_refused_while_one_phone_still_loads_pages(game, link, later):
    game.players[1].get()
    before = everything_stored()
    assert "still connected" in at_new_address(link).refused("recover")
    assert (recovery_links.links(), everything_stored()) == ([], before)
    later(presence.SILENCE)
    assert codes_on(at_new_address(link).tap("recover"))


def test_the_link_is_refused_while_one_phone_has_a_silent_socket(game, link):
    table = snapshots.load(game.code)

    async def ignore(_html):
        pass

    @async_to_sync
    async def sit_still():
        phone = Listener(table.seats[1].device, Place.PHONE, "en", None, ignore)
        room = await Room.enter(table, phone)
        async with asyncio.timeout(30):
            while await sync_to_async(recovery_links.links)():
                await asyncio.sleep(0.01)
        room.leave(phone)

    sit_still()
    assert "still connected" in at_new_address(link).refused("recover")


def test_a_screen_or_a_spectator_is_no_connected_seat(game, link):
    game.tablet.get()
    game.newcomer().get()
    assert codes_on(at_new_address(link).tap("recover"))


def test_a_phone_that_was_only_asleep_cancels_the_codes_when_it_wakes(game, screen):
    code = codes_on(screen.get())["Ann"]
    assert "restored the screen" in game.players[1].get().log[0]
    thief = at_new_address(code)
    assert "codes are cancelled" in thief.post(thief.get().form("recover")).error
    assert (thief.get(game.address).me, codes_on(screen.get())) == (None, {})


def test_only_the_restored_screen_shows_the_codes(game, screen):
    bob = scan(codes_on(screen.get())["Bob"])
    for person in (bob, game.tablet, at_new_address()):
        for route in ("", "screen/", "watch/"):
            assert "/seat/" not in person.get(game.address + route).body
    assert list(codes_on(screen.get())) == ["Ann", "Cy"]


def test_one_device_cannot_scan_two_hands(screen):
    codes = codes_on(screen.get())
    bob = scan(codes["Bob"])
    bob.path = codes["Ann"]
    assert "already has a seat" in bob.refused("recover")


def test_the_codes_run_out(screen, later):
    code = codes_on(screen.get())["Ann"]
    later(recovery.CODES_LAST)
    assert (at_new_address().get(code).status, codes_on(screen.get())) == (403, {})


def test_seats_that_shared_a_phone_come_back_behind_their_pins(later):
    phone = Evening("Ann").players[0]
    phone.tap("set-pin", pin="1111", again="1111")
    phone.tap("borrow", name="Bob", pin="2222", again="2222")
    later(presence.SILENCE)
    [(_code, link)] = recovery_links.links()
    phone = at_new_address()
    for phone.path in codes_on(at_new_address(link).tap("recover")).values():
        assert phone.tap("recover").me is None
    assert phone.tap("open-seat", 1, pin="2222").me == "Bob"


def test_serve_prints_a_link_when_a_table_falls_silent_and_again_at_a_new_address(
    game, later, monkeypatch
):
    printed = set()

    def prints(address):
        output = io.StringIO()
        monkeypatch.setattr(serve, "lan_addresses", lambda: [address])
        serve.Command(stdout=output).offer_links(serve.EVERY_ADDRESS, 8000, printed)
        return re.findall(r"http://(\S+):8000(\S+)", output.getvalue())

    assert prints("192.168.1.20") == []
    later(presence.SILENCE)
    [(_address, path)] = prints("192.168.1.20")
    assert prints("192.168.1.20") == []
    assert prints("10.0.0.7") == [("10.0.0.7", path)]
    at_new_address(path).tap("recover")
    [(_address, fresh)] = prints("10.0.0.7")
    assert fresh != path


def test_last_weeks_game_gets_a_link_and_a_finished_one_does_not(game, later):
    later(timedelta(days=7))
    assert [code for code, _path in recovery_links.links()] == [game.code]
    game.end("nobody")
    assert recovery_links.links() == []


def test_a_damaged_table_costs_no_other_its_link(later):
    damaged, sound = Evening("Ann"), Evening("Bob")
    Table.objects.filter(code=damaged.code).update(seating={"restores": "?"})
    later(presence.SILENCE)
    assert [code for code, _path in recovery_links.links()] == [sound.code]
    assert "damaged" in damaged.tablet.get().text
