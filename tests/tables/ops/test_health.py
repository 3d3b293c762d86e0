"""/health/ with SQLite and no Redis. tests/hall takes PostgreSQL and Redis away."""

from django.db import connection


def test_it_answers_any_host_name_and_sets_no_cookie(client, db):
    reply = client.get("/health/", headers={"host": "backend.example.org"})
    assert (reply.status_code, reply.json()) == (200, {"database": "ok", "layer": "ok"})
    assert not reply.cookies
    assert "no-store" in reply["Cache-Control"]
    assert client.post("/health/").status_code == 405


def test_a_database_that_fails_is_named_with_no_reason(client, db):
    def fail(execute, *_arguments):
        return execute("SELECT * FROM nowhere", *_arguments[1:])

    with connection.execute_wrapper(fail):
        reply = client.get("/health/")
    assert (reply.status_code, reply.json()) == (503, {"database": "down", "layer": "ok"})
