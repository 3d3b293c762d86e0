"""The connections that a phone's browser opens for a page, and keeps afterwards."""

import asyncio
import gzip
import http.client

from selectolax.lexbor import LexborHTMLParser

from benchmarks.hall.devices import LOOPBACK, PATIENCE

KEPT = 6


class Browser:
    def __init__(self, device):
        self.headers = {"Host": device.host, "Cookie": device.cookie, "Accept-Encoding": "gzip"}
        self.lines = [
            http.client.HTTPConnection(LOOPBACK, device.port, timeout=PATIENCE) for _ in range(KEPT)
        ]

    async def load(self, path):
        """The page on one connection, and a file of its on each of the others. Returns statuses.

        All its files would open no more connections, and Wine would take minutes over them.
        """
        return await asyncio.to_thread(self._load, path)

    def _load(self, path):
        status, page = self._get(self.lines[0], path)
        styles = LexborHTMLParser(page).css("link[rel=stylesheet]")
        files = zip(self.lines[1:], styles, strict=False)
        return [status, *(self._get(line, file.attributes["href"])[0] for line, file in files)]

    def _get(self, line, path):
        """As in a browser, a kept connection that turns out to be shut is replaced, once."""
        was_kept = line.sock is not None
        try:
            line.request("GET", path, headers=self.headers)
            reply = line.getresponse()
        except ConnectionError:
            if not was_kept:
                raise
            line.close()
            return self._get(line, path)
        body = reply.read()
        return reply.status, gzip.decompress(body) if reply.getheader("Content-Encoding") else body

    def close(self):
        for line in self.lines:
            line.close()
