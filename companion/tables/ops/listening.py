"""Daphne in this process, on a port of its own or on one that it shares with other workers."""

import errno
import os
import socket
from collections.abc import Callable
from typing import Any

from channels.layers import get_channel_layer
from channels.routing import get_default_application
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, reactor, twisted_loop
from django.core.management import CommandError

from companion.tables.common import addresses, limits
from companion.tables.ops import capacity, connections, garbage, static_cache
from companion.tables.store import heartbeat

# Twisted's backlog of 50 would turn phones away when a whole hall reconnects.
BACKLOG = 1024
# Longer than a page waits. Daphne's 5 s would send the end of a hall's queue to the back again.
HANDSHAKE_SECONDS = 15


def bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        # On Windows this option would let it share a port that is in use.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use, perhaps by another copy of this app. "
                f"Stop that program, or choose another port: --port {port % 65535 + 1}"
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def address_of(host: str, port: int) -> str:
    """Checks that the port is free. A name for loopback, or for every address, is spelt out."""
    with bind(host, port) as listener:
        bound: str = listener.getsockname()[0]
    return bound if addresses.only_this_machine(bound) else host


def serve_at(host: str, port: int, ready: Callable[[], None]) -> None:
    addresses.note_served(host, port)
    [endpoint] = build_endpoint_description_strings(host=host, port=port)
    server = _server(f"{endpoint}:backlog={BACKLOG}")
    _run(server, ready)
    if server.abort_start:
        raise CommandError(f"Could not listen on {host}, port {port}.")


def serve_on(listener: socket.socket) -> None:
    addresses.note_served(*listener.getsockname()[:2])
    server = _server("adopted")
    # Daphne's own `fd:` endpoint takes IPv4 alone.
    server.endpoints = []
    listener.setblocking(False)
    descriptor, family = listener.fileno(), listener.family
    _run(server, lambda: reactor.adoptStreamPort(descriptor, family, server.http_factory))


def _server(endpoint: str) -> Any:
    return Server(
        application=static_cache.cached(get_default_application()),
        endpoints=[endpoint],
        ping_interval=10,
        ping_timeout=10,
        websocket_handshake_timeout=HANDSHAKE_SECONDS,
        # Daphne's limit on a whole message would also apply to the pages that are sent.
        websocket_max_frame_size=limits.LARGEST_FRAME,
    )


def _run(server: Any, ready: Callable[[], None]) -> None:
    def prepare() -> None:
        connections.guard(server.http_factory)
        server.ws_factory.protocol = connections.CountedSocket
        if capacity.on_windows():
            capacity.bound_connections(server.http_factory)
        if start := getattr(get_channel_layer(), "start", None):
            twisted_loop.call_soon(start)
        twisted_loop.call_soon(heartbeat.keep_beating)
        ready()

    garbage.collect_seldom()
    server.ready_callable = prepare
    server.run()
