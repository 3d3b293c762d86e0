"""The connections that a phone's browser opens for a page, and keeps afterwards."""

import asyncio
import gzip
import http.client
import re
from itertools import cycle
from urllib.parse import urljoin

from benchmarks.hall.devices import LOOPBACK, PATIENCE

KEPT = 6
NAMED = re.compile(r'(?:href|src)="(/static/[^"#]+)')
IMPORTED = re.compile(rb'^import [^"(]*"([^"]+)";', re.MULTILINE)


class Browser:
    def __init__(self, device):
        self.headers = {"Host": device.host, "Cookie": device.cookie, "Accept-Encoding": "gzip"}
        self.lines = [
            http.client.HTTPConnection(LOOPBACK, device.port, timeout=PATIENCE) for _ in range(KEPT)
        ]

    async def load(self, path):
        """The page and all that it names, with an empty cache. Returns each path's status."""
        return await asyncio.to_thread(self._load, path)

    def _load(self, path):
        status, page = self._get(self.lines[0], path)
        statuses, lines = {path: status}, cycle(self.lines)
        wanted = NAMED.findall(page.decode())
        while wanted:
            if (file := wanted.pop(0)) not in statuses:
                statuses[file], body = self._get(next(lines), file)
                wanted += [urljoin(file, each.decode()) for each in IMPORTED.findall(body)]
        return statuses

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
