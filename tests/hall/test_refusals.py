"""What cannot work is refused at the start, in one line that holds no password."""

import re

import pytest
from django.core.management import CommandError, call_command

from companion.tables.ops import capacity
from config import services
from tests.hall.services import PASSWORD, sql
from tests.hall.test_workers import IMPATIENT
from tests.server import Server, eventually, free_port


def test_several_workers_need_both_services(hall):
    assert "set REDIS_URL" in hall(workers=2, REDIS_URL="").refusal()
    assert "set DATABASE_URL" in hall(workers=2, DATABASE_URL="").refusal()


def test_several_workers_are_refused_on_windows(monkeypatch):
    monkeypatch.setattr(capacity, "on_windows", lambda: True)
    with pytest.raises(CommandError, match="need Linux or macOS"):
        call_command("serve", "--host", "127.0.0.1", "--workers", "2")


@pytest.mark.parametrize("count", ["0", "65", "two"])
def test_a_count_that_is_no_count_is_refused(count):
    with pytest.raises(CommandError, match="from 1 to 64 workers"):
        call_command("serve", "--host", "127.0.0.1", "--workers", count)


def test_a_second_server_on_one_sqlite_file_needs_redis_too(tmp_path, redis):
    with Server(tmp_path):
        assert "already running" in Server(tmp_path).refusal()
    with Server(tmp_path, REDIS_URL=redis.url), Server(tmp_path, REDIS_URL=redis.url):
        assert "REDIS_URL" in Server(tmp_path).refusal()


def test_a_second_server_on_postgresql_needs_redis_and_the_same_key(hall, postgres):
    alone = hall(REDIS_URL="").start()
    assert "already running" in hall().refusal()
    alone.kill()
    hall(IMPATIENT).start()
    assert "OUTPOST_SECRET_KEY" in hall(OUTPOST_SECRET_KEY="another").refusal()
    postgres.stop()
    postgres.start()
    eventually(lambda: len(sql(postgres.url(), "SELECT 1 FROM pg_locks WHERE objsubid = 2")) == 3)
    assert "already running" in hall(REDIS_URL="").refusal()


def test_a_service_that_is_away_or_refuses_the_password_is_named(hall, database, redis):
    closed = f"outpost:{PASSWORD}@127.0.0.1:{free_port()}/0"
    for wrong, words in (
        ({"DATABASE_URL": f"postgres://{closed}"}, "Cannot use PostgreSQL.*refused"),
        ({"DATABASE_URL": database.replace("@", "x@")}, "Cannot use PostgreSQL.*password"),
        ({"REDIS_URL": f"redis://{closed}"}, "Cannot use Redis.*refused"),
        ({"REDIS_URL": redis.url.replace("@", "x@")}, "Cannot use Redis.*password"),
    ):
        said = hall(**wrong).refusal()
        assert re.search(words, said)
        assert PASSWORD not in said
    assert (
        "Cannot use PostgreSQL" in hall(DATABASE_URL=f"postgres://{closed}").manage("backup").stderr
    )


@pytest.mark.parametrize(
    "url",
    [
        "kennel",
        "mysql://u:kennel@127.0.0.1/0",
        "{}://u:kennel@127.0.0.1:port/0",
        "{}://u:kennel/dog@127.0.0.1/0",
        "{}://u:12/kennel@127.0.0.1/0",
        "{}://u:12?kennel@127.0.0.1/0",
        "{}://u:12#kennel@127.0.0.1/0",
        "{}://u:[kennel@127.0.0.1/0",
    ],
)
def test_a_malformed_address_is_refused_and_not_quoted(url, tmp_path):
    with pytest.raises(SystemExit, match="DATABASE_URL cannot be read") as database:
        services.database(url.format("postgres"), tmp_path)
    with pytest.raises(SystemExit, match="REDIS_URL cannot be read") as layer:
        services.channel_layer(url.format("redis"), "")
    assert "kennel" not in f"{database.value} {layer.value}"
