"""The scripts that phones load are compressed and cached, whatever became of the last copy."""

import gzip
import http.client
from contextlib import closing

from tests.server import ROOT, Server, with_other_files
from tests.tables.people import Caller


def ask(server, path, headers, method="GET"):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        reply = connection.getresponse()
        return reply.status, reply.read(), dict(reply.headers)


def script_from(server):
    return gzip.decompress(ask(server, server.static("js/link.js"), {"Accept-Encoding": "gzip"})[1])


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


def test_each_device_gets_the_form_of_a_file_that_it_asks_for_whoever_asked_before(tmp_path):
    whole = (ROOT / "static/js/link.js").read_bytes()
    with Server(tmp_path) as server:
        path = server.static("js/link.js")
        for _device in range(2):
            assert script_from(server) == whole
            assert ask(server, path, {}, "HEAD")[:2] == (200, b"")
            status, body, headers = ask(server, path, {})
            assert (status, body, "Set-Cookie" in headers) == (200, whole, False)
            # Safari asks for a video in parts.
            assert ask(server, path, {"Range": "bytes=0-1"})[:2] == (206, whole[:2])
            assert ask(server, path, {"If-None-Match": headers["ETag"]})[:2] == (304, b"")
            assert ask(server, f"{path}x", {})[0] == 404


def test_a_file_that_has_been_sent_once_is_not_read_again(tmp_path):
    with Server(tmp_path) as server:
        first = script_from(server)
        [packed] = tmp_path.glob("data/static/*/js/link.js.gz")
        packed.unlink()
        assert script_from(server) == first
