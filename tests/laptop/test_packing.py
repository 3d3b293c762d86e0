"""The scripts that phones load are compressed, whatever became of the last copy."""

import gzip
import http.client

from tests.server import ROOT, Server


def script_from(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("GET", "/static/js/link.js", headers={"Accept-Encoding": "gzip"})
    return gzip.decompress(connection.getresponse().read())


def test_a_copy_that_a_power_cut_left_empty_is_made_again(tmp_path):
    with Server(tmp_path) as server:
        assert script_from(server) == (ROOT / "static/js/link.js").read_bytes()
    [packed] = tmp_path.glob("data/static/*/js/link.js.gz")
    packed.write_bytes(b"")
    with Server(tmp_path) as server:
        assert script_from(server) == (ROOT / "static/js/link.js").read_bytes()
