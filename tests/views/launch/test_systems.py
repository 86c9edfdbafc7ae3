"""What Windows and macOS do differently, against stand-ins."""

import asyncio
import errno
import fcntl
import os
import re
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import zxingcpp
from PIL import Image

from storage import folder
from storage.folder import Folder
from tests.browser.driver import Server
from views.launch.server import addresses, asgi
from views.launch.server import run as server
from views.launch.server.terminal import code_as_text

LINK = "http://192.168.1.20:8550/?key=0123456789abcdefghijklmnopqrstuv"


@pytest.mark.parametrize(
    ("winerror", "failures", "saved"), [(5, 3, True), (32, 3, True), (5, 99, False), (112, 1, False)]
)
def test_a_file_that_a_virus_scanner_holds_is_saved_a_moment_later(
    tmp_path, monkeypatch, winerror, failures, saved
):
    real, left = Path.replace, iter(range(failures))

    def replace(path, target):
        if next(left, None) is None:
            return real(path, target)
        error = OSError(errno.EACCES, "Access is denied")
        error.winerror = winerror
        raise error

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(folder.time, "sleep", lambda seconds: None)
    with ExitStack() as expected:
        if not saved:
            expected.enter_context(pytest.raises(OSError, match="denied"))
        Folder(tmp_path).write("a.json", b"1")
    assert [file.name for file in tmp_path.iterdir()] == ["a.json"] * saved


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_asked_to_flush_the_drive_itself(tmp_path, monkeypatch, supported):
    syncs = []

    def control(descriptor, command):
        if not supported:
            raise OSError(errno.ENOTSUP, "Not supported")
        syncs.append(command)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: syncs.append("plain"))
    folder.write_whole(tmp_path / "a.json", b"1")
    assert syncs == ["full" if supported else "plain"] * 2


def test_the_server_takes_the_selector_loop_whatever_the_systems_own(monkeypatch):
    loops = []

    async def serve(*_):
        loops.append(type(asyncio.get_running_loop()))

    monkeypatch.setattr(asyncio.events, "new_event_loop", lambda: pytest.fail("the system's loop was taken"))
    monkeypatch.setattr(asgi.uvicorn.Server, "serve", serve)
    monkeypatch.setattr(asgi, "start_housekeeping", lambda: asyncio.sleep(0))
    asgi.run(SimpleNamespace(getsockname=lambda: ("127.0.0.1", 1)), None, set(), None)
    assert loops == [asyncio.SelectorEventLoop]


def test_idle_connections_stay_under_what_that_loop_can_watch_on_windows(tmp_path):
    table = Server(tmp_path / "data")
    try:
        with ExitStack() as held:
            ends = [
                held.enter_context(socket.create_connection(("127.0.0.1", table.port), 10))
                for _ in range(510)
            ]
            with pytest.raises(ConnectionError):
                if not ends[-1].recv(1):
                    raise ConnectionResetError
        while httpx.get(table.url, trust_env=False).status_code == 503:
            pass
    finally:
        table.kill()
    assert "Traceback" not in table.log.read_text()


@pytest.mark.parametrize(
    "virtual",
    [
        "VMware Virtual Ethernet Adapter for VMnet8",
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "Microsoft Wi-Fi Direct Virtual Adapter #2",
        "WireGuard Tunnel",
        "bridge100",
    ],
)
def test_a_virtual_adapter_comes_last_and_is_still_named(tmp_path, monkeypatch, capsys, virtual):
    interfaces = {virtual: "192.168.0.1", "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.20"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(
        server, "listen", lambda host, port: SimpleNamespace(getsockname=lambda: (host, port))
    )
    monkeypatch.setattr(server, "run", lambda *_: None)
    server.serve(Folder(tmp_path), None, 8550, share=True, open_browser=False)
    printed = capsys.readouterr().out
    assert "Guests: http://192.168.1.20:8550/" in printed and "--host and one of: 192.168.0.1\n" in printed


def on_a_terminal(text, ink, paper):
    """Each character is one pixel wide and two high."""
    lines = text.splitlines()
    screen = Image.new("L", (200, 2 * len(lines)), paper)
    for y, line in enumerate(lines):
        x, colours = 0, (ink, paper)
        for codes, character in re.findall(r"\x1b\[([\d;]+)m|(.)", line):
            for code in filter(None, codes.split(";")):
                colours = {
                    "0": (ink, paper),
                    "30": (0, colours[1]),
                    "40": (colours[0], 0),
                    "107": (colours[0], 255),
                }[code]
            if character:
                for half, inked in enumerate((character in "▀█", character in "▄█")):
                    screen.putpixel((x, 2 * y + half), colours[not inked])
                x += 1
    return screen.resize((screen.width * 4, screen.height * 4), Image.Resampling.NEAREST)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp437"])
@pytest.mark.parametrize("paper", [0, 255], ids=["dark", "light"])
def test_the_terminals_code_scans_in_any_encoding_and_colours(encoding, paper):
    printed = code_as_text(LINK, encoding).encode(encoding).decode(encoding)
    [code] = zxingcpp.read_barcodes(on_a_terminal(printed, 255 - paper, paper), try_invert=False)
    assert code.text == LINK
