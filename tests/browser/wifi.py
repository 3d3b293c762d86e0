"""A network between Chromium and the test's server, which can go wrong as real ones do."""

import socket
import struct
from contextlib import suppress
from threading import Thread


class Line:
    """One TCP connection, relayed in both directions."""

    def __init__(self, wifi, browser):
        self.wifi, self.browser = wifi, browser
        self.server = socket.socket()
        self.is_socket = False
        self.drops = set()

    def run(self):
        with suppress(OSError):
            request = self.browser.recv(65536)
            self.is_socket = b"upgrade: websocket" in request.lower()
            if self.is_socket and self.wifi.sockets == "refused":
                self.browser.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
            elif self.is_socket and self.wifi.sockets == "swallowed":
                return
            else:
                self.server.connect(("127.0.0.1", self.wifi.server_port))
                self.server.sendall(request)
                Thread(target=self._copy, args=(self.server, self.browser), daemon=True).start()
                self._copy(self.browser, self.server)
                return
        self.cut()

    def _copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if sink not in self.drops:
                    sink.sendall(data)
        if not self.drops:
            self.cut()

    def cut(self):
        for end in (self.browser, self.server):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Wifi:
    def __init__(self, server):
        self.server_port = server.port
        # Or "refused", as by a proxy, or "swallowed", with no reply at all.
        self.sockets = "allowed"
        self._lines = []
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        with suppress(OSError):
            self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()
        for line in self._lines:
            line.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                line = Line(self, self._door.accept()[0])
                self._lines.append(line)
                Thread(target=line.run, daemon=True).start()

    def go_silent(self):
        """Every open connection carries nothing more, and neither end is told."""
        for line in self._lines:
            line.drops = {line.browser, line.server}

    def silence_sockets(self, *, only_replies=False):
        for line in self._lines:
            if line.is_socket:
                line.drops = {line.browser} if only_replies else {line.browser, line.server}

    def close_sockets(self, code):
        """Send each browser a close frame, as a server does that stops in good order."""
        for line in self._lines:
            if line.is_socket:
                with suppress(OSError):
                    line.browser.sendall(struct.pack("!BBH", 0x88, 2, code))
