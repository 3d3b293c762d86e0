"""The scripts that phones load are compressed and cached, whatever became of the last copy."""

import gzip
import http.client

from tests.server import ROOT, Server, with_other_files
from tests.tables.people import Caller


def script_from(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("GET", server.static("js/link.js"), headers={"Accept-Encoding": "gzip"})
    return gzip.decompress(connection.getresponse().read())


def test_a_copy_that_a_power_cut_left_empty_is_made_again(tmp_path):
    with Server(tmp_path) as server:
        assert script_from(server) == (ROOT / "static/js/link.js").read_bytes()
    [packed] = tmp_path.glob("data/static/*/js/link.js.gz")
    packed.write_bytes(b"")
    with Server(tmp_path) as server:
        assert script_from(server) == (ROOT / "static/js/link.js").read_bytes()


def test_a_file_is_cached_for_good_and_its_address_changes_only_with_an_update(tmp_path):
    addresses = []
    for launcher in ((), (), (with_other_files(tmp_path),)):
        with Server(tmp_path, *launcher) as server:
            addresses.append(server.static("js/link.js"))
            kept_for = Caller(server).get(addresses[-1]).headers["Cache-Control"]
            assert kept_for == "max-age=315360000, public"
            earlier = Caller(server).get(addresses[0])
    assert addresses[0] == addresses[1] != addresses[2]
    assert (earlier.status, earlier.headers["Cache-Control"]) == (404, "no-store")
