from types import SimpleNamespace

from companion.tables.common.signing import sign


def test_a_slip_that_an_earlier_release_printed_keeps_its_key(settings):
    settings.SECRET_KEY = "a fixed key"
    assert sign(SimpleNamespace(id=7, code="ABCDE"), "slip") == "9242845469326e207721c7afeff07410"
