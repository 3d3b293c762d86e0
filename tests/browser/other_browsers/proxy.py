"""The Wi-Fi as a SOCKS proxy, for WebKit, which has no other way to be told where a name is.

Loopback counts as a secure origin, which would hide what breaks on a room's Wi-Fi.
"""

from contextlib import suppress
from socket import MSG_WAITALL
from threading import Thread

from tests.browser.wifi import Line, Wifi

NO_PASSWORD = b"\x05\x00"
CONNECTED = b"\x05\x00\x00\x01" + bytes(6)


class ProxiedLine(Line):
    def run(self):
        """Whatever name the browser asks for, it gets the test's server."""
        with suppress(OSError, IndexError):
            self._read(self._read(2)[1])
            self.browser.sendall(NO_PASSWORD)
            length_of_name = self._read(5)[4]
            self._read(length_of_name + 2)
            self.browser.sendall(CONNECTED)
        super().run()

    def _read(self, count):
        return self.browser.recv(count, MSG_WAITALL)


class ProxiedWifi(Wifi):
    def _accept(self):
        with suppress(OSError):
            while True:
                line = ProxiedLine(self, self._door.accept()[0])
                self._lines.append(line)
                Thread(target=line.run, daemon=True).start()
