import gc

import pytest
from django.core.cache import caches
from django.utils.translation import trans_real
from hypothesis import settings

from companion.tables.common import translation
from tests import scheduling
from tests.days import day  # noqa: F401
from tests.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    hint = "leave out the slow tests, unless a path or -m says which tests to run"
    parser.addoption("--quick", action="store_true", help=hint)


def pytest_configure(config):
    named = config.option.file_or_dir or config.option.markexpr
    if config.option.quick and not named:
        config.option.markexpr = "not slow"


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Marks come before pytest selects by them, and the order after pytest-django's own."""
    for item in items:
        scheduling.mark(item)
    yield
    items.sort(key=scheduling.place_of)


def pytest_collection_finish():
    """By default a seventh of the time goes to looking for garbage, mostly among modules."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """Any fault that the server logs fails the test that caused it."""
    yield shared_server
    assert shared_server.errors.read_text() == ""


@pytest.fixture(autouse=True)
def _nothing_is_counted_or_cached_yet():
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def translate_with(monkeypatch):
    """Swaps the catalogs for a function. No words from before are kept, nor its own afterwards."""

    def forget():
        translation._translated.cache_clear()

    def swap(translate):
        for method in ("gettext", "ngettext"):
            monkeypatch.setattr(
                trans_real.DjangoTranslation, method, lambda _self, one, *_many: translate(one)
            )
        forget()

    yield swap
    forget()
