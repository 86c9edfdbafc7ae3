import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import sync_playwright

from tests.site.host import Host
from tests.site.phone import PATIENCE_MS, Phone


@pytest.fixture
def host(site):
    host = Host({"/family/cats/": site})
    yield host
    host.stop()
    assert host.missing == []


@pytest.fixture
def phone(tmp_path, monkeypatch):
    """Fails the test if any of its pages hits an error, in JavaScript or in Python."""
    # Here the browser runs Python too, and a first visit unpacks it all.
    monkeypatch.setattr("tests.browser.driver.PATIENCE_MS", PATIENCE_MS)
    with sync_playwright() as playwright:
        phone = Phone(playwright, tmp_path / "profile")
        yield phone
        phone.finish()


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@pytest.fixture
def run_server(port):
    """Start a Python program that listens on `port`, and wait until it does."""
    processes = []

    def run(*arguments, **options):
        process = subprocess.Popen([sys.executable, *arguments], **options)
        processes.append(process)
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    return process
            time.sleep(0.1)
        raise AssertionError(f"{arguments} ended with {process.returncode}")

    yield run
    for process in processes:
        process.kill()
        process.wait()
