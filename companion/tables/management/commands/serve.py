"""Migrate, say where the phones should go, and serve."""

import errno
import io
import os
import socket
import threading
import time
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import Any

import segno
from channels.routing import get_default_application
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from companion.tables import stranded, uploads
from companion.tables.addresses import lan_addresses, only_this_machine
from companion.tables.management.packing import serve_packed_files
from companion.tables.management.upkeep import prepare_to_serve

EVERY_ADDRESS = "0.0.0.0"
# Far above any form, and far below Daphne's 1 MiB.
LARGEST_FRAME = 128 * 1024
# Also the time that phones have to reconnect after a restart, before any link is printed.
WATCH_SECONDS = 5


def port_number(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Serve the app to the phones and tablets on this network."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=EVERY_ADDRESS, help="default: every address")
        parser.add_argument("--port", default=8000, type=port_number, help="default: 8000")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = options["host"].strip("[]"), options["port"]
        _check_free(host, port)
        prepare_to_serve()
        serve_packed_files()
        connection.close()
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        server = Server(
            application=get_default_application(),
            # Twisted's backlog of 50 would turn phones away when a whole hall reconnects.
            endpoints=[f"{endpoint}:backlog=1024"],
            ping_interval=10,
            ping_timeout=10,
            websocket_max_message_size=LARGEST_FRAME,
            websocket_max_frame_size=LARGEST_FRAME,
        )

        def ready() -> None:
            uploads.bound_requests(server.http_factory)
            self._announce(host, port)
            threading.Thread(target=self._watch, args=(host, port), daemon=True).start()

        server.ready_callable = ready
        server.run()
        if server.abort_start:
            raise CommandError(f"Could not listen on {host}, port {port}.")

    def _announce(self, host: str, port: int) -> None:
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
        say(f"Games are kept in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()

    def _watch(self, host: str, port: int) -> None:
        printed: set[str] = set()
        while True:
            time.sleep(WATCH_SECONDS)
            # A command reports a database in trouble. This only tries again.
            with suppress(DatabaseError):
                self.offer_links(host, port, printed)
            connection.close()

    def offer_links(self, host: str, port: int, printed: set[str]) -> None:
        """Print each link once, and so again when it has been used or the address has changed."""
        paths = stranded.links()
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
        try:
            self.stdout.write(drawing.getvalue())
        except UnicodeEncodeError:
            # Some Windows code pages have no block characters; coloured spaces need none.
            drawing = io.StringIO()
            code.terminal(drawing, border=2)
            self.stdout.write(drawing.getvalue())


def _hosts(host: str) -> list[str]:
    return lan_addresses() if host in (EVERY_ADDRESS, "::") else [host]


def _origin(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _check_free(host: str, port: int) -> None:
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            # On Windows this option would let the probe share a port that is in use.
            if os.name == "posix":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use, perhaps by another copy of this app. "
                f"Stop that program, or choose another port: --port {port % 65535 + 1}"
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
