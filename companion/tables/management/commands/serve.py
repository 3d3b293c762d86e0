"""Migrate, say where the phones should go, and serve."""

import io
import threading
import time
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand
from django.core.management.color import supports_color
from django.db import DatabaseError, connection

from companion.tables.common import server_locks, startup_signals
from companion.tables.common.addresses import only_this_machine, plain_origin
from companion.tables.common.network import lan_addresses
from companion.tables.ops import awake, capacity, listening, local_name, workers
from companion.tables.ops.base_command import prepare_to_serve
from companion.tables.ops.connection_checks import reach_database, reach_redis
from companion.tables.seats import recovery_links
from companion.tables.store import heartbeat

EVERY_ADDRESS = "0.0.0.0"
_ALL = (EVERY_ADDRESS, "::")
# White on black from the fixed part of the palette, whatever the terminal's theme.
_INKED = "\x1b[38;5;231;48;5;16m{}\x1b[0m\n"
# Also the time that phones have to reconnect after a restart, before any link is printed.
WATCH_SECONDS = 5


def port_number(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


def worker_count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= workers.MOST:
        raise ArgumentTypeError(f"there can be from 1 to {workers.MOST} workers")
    return int(text)


class Command(BaseCommand):
    help = "Serve the app to the phones and tablets on this network."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=EVERY_ADDRESS, help="default: every address")
        parser.add_argument("--port", default=8000, type=port_number, help="default: 8000")
        hint = "default: 1; more need DATABASE_URL and REDIS_URL"
        parser.add_argument("--workers", default=1, type=worker_count, help=hint)
        parser.add_argument("--open", action="store_true", help="open the app in a browser")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port, count = options["host"].strip("[]"), options["port"], options["workers"]
        shortage = capacity.raise_open_files()
        if workers.is_one():
            workers.work()
            return
        if count > 1:
            workers.check_possible()
        host = listening.address_of(host, port)
        reach_database()
        reach_redis()
        prepare_to_serve()
        heartbeat.note_start()
        origin = _origin(next(iter(_hosts(host)), "127.0.0.1"), port)
        notes = [*filter(None, [shortage]), *startup_signals.announcements(origin)]
        connection.close()

        def ready() -> None:
            self._announce(host, port, notes)
            threading.Thread(target=self._watch, args=(host, port), daemon=True).start()
            if options["open"]:
                here = _origin("localhost" if host in _ALL else host, port)
                # A browser that runs in the terminal would not return.
                threading.Thread(target=webbrowser.open, args=[f"{here}/"], daemon=True).start()

        if count > 1:
            workers.supervise(count, listening.bind(host, port), ready)
        else:
            listening.serve_at(host, port, ready)

    def _announce(self, host: str, port: int, notes: Sequence[str] = ()) -> None:
        hosts = _hosts(host)
        links = [f"{_origin(each, port)}/" for each in hosts]
        say = self.stdout.write
        say("\nOutpost Companion is running.\n")
        if not links:
            say(f"This machine is on no network. Join the room's Wi-Fi, then open port {port}.")
        elif only_this_machine(hosts[0]):
            say(f"Only this machine can open {links[0]}. For phones, leave out --host.")
        else:
            say(f"On a tablet on the same Wi-Fi, scan this or open {links[0]}\n")
            self._draw_qr(links[0])
            if links[1:]:
                say("If that does not open, try " + " or ".join(links[1:]))
            if not _name_behind_proxy():
                say(f"Most devices can also open {plain_origin(local_name.name(), port)}/")
        for note in notes:
            say(note)
        place = settings.DATA_DIR if connection.vendor == "sqlite" else "PostgreSQL"
        say(f"Games are kept in {place}. Press Ctrl+C to stop.")
        self.stdout.flush()

    def _watch(self, host: str, port: int) -> None:
        printed: set[str] = set()
        announcer, vigil = local_name.Announcer(port), awake.Vigil()
        while True:
            announcer.follow([] if _name_behind_proxy() else _hosts(host))
            time.sleep(WATCH_SECONDS)
            # A command reports a database in trouble. This only tries again.
            with suppress(DatabaseError):
                server_locks.renew()
                self.offer_links(host, port, printed)
                vigil.review()
            connection.close()

    def offer_links(self, host: str, port: int, printed: set[str]) -> None:
        """Print each link once, and so again when it has been used or the address has changed."""
        paths = recovery_links.links()
        if not paths or not (hosts := _hosts(host)):
            return
        links = {code: _origin(hosts[0], port) + path for code, path in paths}
        if not (new := {code: link for code, link in links.items() if link not in printed}):
            return
        printed.update(new.values())
        self.stdout.write("\nNo seat is connected at these tables. If their phones are signed out,")
        self.stdout.write("as after a change of address, open the table's link on its tablet:")
        for code, link in new.items():
            self.stdout.write(f"  {code}  {link}")
        if not only_this_machine(hosts[0]):
            self.stdout.write(f"This is the link of table {code}:")
            self._draw_qr(link)
        self.stdout.flush()

    def _draw_qr(self, link: str) -> None:
        code, drawing = segno.make(link, micro=False), io.StringIO()
        code.terminal(drawing, compact=True, border=2)
        # Its blocks are the light squares, which a light theme would draw dark.
        inked = _INKED if supports_color() else "{}\n"
        try:
            self.stdout.write("".join(map(inked.format, drawing.getvalue().splitlines())))
        except UnicodeEncodeError:
            # Some Windows code pages have no block characters; coloured spaces need none.
            drawing = io.StringIO()
            code.terminal(drawing, border=2)
            self.stdout.write(drawing.getvalue())


def _hosts(host: str) -> list[str]:
    if name := _name_behind_proxy():
        return [name]
    return lan_addresses() if host in _ALL else [host]


def _origin(host: str, port: int) -> str:
    return f"https://{host}" if host == _name_behind_proxy() else plain_origin(host, port)


def _name_behind_proxy() -> str | None:
    """With HTTPS on, the server's own port only redirects."""
    names = (each.lstrip(".") for each in settings.OUTPOST_HOSTS if each != "*")
    return next(names, None) if settings.SECURE_SSL_REDIRECT else None
