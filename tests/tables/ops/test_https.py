"""Behind a proxy that speaks HTTPS."""

import http.client
import os
import subprocess
import sys

import pytest

from tests.server import ROOT, Server


def deploy_check(tmp_path, https):
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level=WARNING"]
    given = {"OUTPOST_DATA_DIR": str(tmp_path), "OUTPOST_HTTPS": https}
    env = os.environ | given | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, check=False).returncode


def test_the_deployment_check_is_clean_with_https_and_not_without(tmp_path):
    assert deploy_check(tmp_path, "1") == 0
    assert deploy_check(tmp_path, "") != 0


@pytest.fixture
def behind_a_proxy(tmp_path, monkeypatch):
    monkeypatch.setenv("OUTPOST_HTTPS", "1")
    with Server(tmp_path) as server:
        yield http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)


def test_plain_http_is_sent_to_https_where_every_cookie_is_secure(behind_a_proxy):
    behind_a_proxy.request("GET", "/")
    plain = behind_a_proxy.getresponse()
    assert (plain.status, plain.read(), plain.headers["Location"][:8]) == (301, b"", "https://")
    behind_a_proxy.request("GET", "/", headers={"X-Forwarded-Proto": "https"})
    secure = behind_a_proxy.getresponse()
    assert secure.status == 200
    assert ["Secure" in cookie for cookie in secure.headers.get_all("Set-Cookie")] == [True, True]


def test_the_proxy_can_ask_after_its_health_over_plain_http(behind_a_proxy):
    behind_a_proxy.request("GET", "/health/")
    assert behind_a_proxy.getresponse().status == 200
