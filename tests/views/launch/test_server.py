"""Starting the server, and each of its guards. Everything here is on loopback."""

import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import partial
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from storage.folder import Folder
from tests.browser.driver import Server
from views.launch.server import addresses, sockets
from views.launch.server import run as server
from views.launch.server.keys import Keys
from views.launch.server.line import BURST, LARGEST_MESSAGE

# With no context of its own, each request would load every certificate, though none here uses TLS.
fetch = partial(httpx.get, trust_env=False, verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


def running(tmp_path_factory, *flags):
    started = Server(tmp_path_factory.mktemp("server") / "data", *flags)
    yield started
    started.kill()
    assert started.log.read_text() == ""


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    yield from running(tmp_path_factory)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    yield from running(tmp_path_factory, "--share")


def get(table, path="/", **headers):
    return fetch(f"http://127.0.0.1:{table.port}{path}", headers=headers)


def cookie_from(link):
    return fetch(link).headers["set-cookie"].partition(";")[0]


def dial(table, **headers):
    return connect(f"ws://127.0.0.1:{table.port}/ws", additional_headers=headers, proxy=None)


def refusal(line):
    with pytest.raises(ConnectionClosed) as closed:
        line.recv(10)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def test_the_app_is_served_with_no_cors_header_and_may_not_be_framed(alone):
    page = get(alone)
    assert (page.status_code, page.headers["x-frame-options"]) == (200, "DENY")
    assert "access-control-allow-origin" not in page.headers


@pytest.mark.parametrize("table", ["alone", "shared"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "127.0.0.1.evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "null"},
    ],
)
def test_another_host_name_or_origin_is_refused(request, table, headers):
    table = request.getfixturevalue(table)
    cookie = {"Cookie": cookie_from(table.url)} if "key=" in table.url else {}
    assert get(table, **cookie).status_code == 200
    assert get(table, **cookie, **headers).status_code == 403


@pytest.mark.parametrize("origin", ["http://evil.example", "http://127.0.0.1:1", "null"])
def test_another_pages_websocket_is_refused(alone, origin):
    with dial(alone, Origin=f"http://127.0.0.1:{alone.port}") as own:
        assert own.ping().wait(10)
    with pytest.raises(InvalidStatus, match="403"), dial(alone, Origin=origin):
        pass


def test_sharing_prints_both_links_and_a_qr_code(shared):
    assert f"Host: {shared.url}\nGuests: {shared.guest_url}\n" in shared.printed
    assert "█" in shared.printed
    keys = {link.partition("key=")[2] for link in (shared.url, shared.guest_url)}
    assert [len(key) * 6 >= 128 for key in keys] == [True, True]


@pytest.mark.parametrize(
    "path", ["/", "/main.dart.js", "/art/logo.svg", "/?key=wrong", "/?key=", "/?key=%C3%A9"]
)
def test_without_a_valid_key_pages_say_how_to_join(shared, path):
    answer = get(shared, path)
    assert answer.status_code in (401, 403)
    assert "scan the QR code" in answer.text


def test_without_a_valid_cookie_the_websocket_is_refused(shared):
    name = cookie_from(shared.guest_url).partition("=")[0]
    for headers in ({}, {"Cookie": f"{name}=wrong"}, {"Cookie": f"{name}="}):
        with pytest.raises(InvalidStatus, match="403"), dial(shared, **headers):
            pass


def test_a_key_is_swapped_for_a_cookie_that_scripts_and_other_sites_cannot_use(shared):
    answer = fetch(shared.guest_url)
    cookie = answer.headers["set-cookie"]
    assert (answer.status_code, answer.headers["location"]) == (303, "/")
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert shared.guest_url.partition("key=")[2] not in cookie


@pytest.mark.parametrize("key", ["guests'", "wrong"])
def test_a_host_who_opens_another_link_stays_the_host(shared, key):
    link = shared.guest_url if key == "guests'" else f"{shared.guest_url}x"
    answer = fetch(link, headers={"Cookie": cookie_from(shared.url)})
    assert (answer.status_code, answer.headers.get("set-cookie")) == (303, None)


def test_a_guest_who_opens_the_hosts_link_becomes_the_host(shared):
    answer = fetch(shared.url, headers={"Cookie": cookie_from(shared.guest_url)})
    assert answer.headers["set-cookie"].startswith(cookie_from(shared.url))


def test_keys_are_private_and_in_no_backup(shared, tmp_path):
    backup = tmp_path / "backup.json"
    subprocess.run([*shared.command, "export", backup, "--data", shared.data], check=True)
    assert shared.url.partition("key=")[2] not in backup.read_text()
    assert (shared.data / "keys.json").stat().st_mode & 0o077 == 0


def test_too_large_a_message_is_refused(shared):
    with dial(shared, Cookie=cookie_from(shared.guest_url)) as line:
        line.send(bytes(LARGEST_MESSAGE["guest"] + 1))
        assert refusal(line) == (1009, "That is too large: the limit is 4 MB at a time.")


def test_too_many_messages_are_refused(shared):
    with dial(shared, Cookie=cookie_from(shared.guest_url)) as line:
        with suppress(ConnectionClosed):
            for _ in range(10 * BURST):
                line.send(b"")
        assert refusal(line) == (1008, "Too many messages: the limit is 100 a second.")


def test_a_full_table_turns_guests_away_but_never_the_host(shared):
    cookie = cookie_from(shared.guest_url)
    with ExitStack() as held:
        lines = [
            held.enter_context(dial(shared, Cookie=cookie)) for _ in range(sockets.MOST_SOCKETS["guest"] + 1)
        ]
        assert refusal(lines[-1]) == (1013, "The table is full: 48 screens at most.")
        host = held.enter_context(dial(shared, Cookie=cookie_from(shared.url)))
        assert host.ping().wait(10)
    with dial(shared, Cookie=cookie) as line, pytest.raises(TimeoutError):
        line.recv(0.5)


def test_the_guests_key_opens_nothing_unless_the_table_is_shared(tmp_path):
    guests_key = Keys(Folder(tmp_path), with_guests=True).of("guest")
    assert Keys(Folder(tmp_path), with_guests=True).role_of_key(guests_key) == "guest"
    assert Keys(Folder(tmp_path), with_guests=False).role_of_key(guests_key) is None


def test_a_host_beyond_loopback_needs_a_key(tmp_path, monkeypatch, capsys):
    guarded_by = []
    listener = SimpleNamespace(getsockname=lambda: ("192.168.1.20", 8550))
    monkeypatch.setattr(server, "listen", lambda host, port: listener)
    monkeypatch.setattr(server, "run", lambda listener, sockets, names, keys, *_: guarded_by.append(keys))
    server.serve(Folder(tmp_path), "192.168.1.20", 8550, share=False, open_browser=False)
    assert f"Host: http://192.168.1.20:8550/?key={guarded_by[0].of('host')}" in capsys.readouterr().out


def test_the_home_networks_address_is_read_from_the_interfaces(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.4", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.home_network_address() == "10.0.0.7"
    del adapters[1:]
    assert addresses.home_network_address() is None


def test_a_taken_port_gives_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        flags = ["--no-browser", "--port", port, "--data", tmp_path]
        done = subprocess.run(
            [sys.executable, "-m", "views.launch.cli", *flags], capture_output=True, text=True
        )
    assert done.returncode == 2
    assert f"port {port} is already in use" in done.stderr
