"""Debian's Firefox and WebKitGTK, through Selenium. Playwright can drive only its own builds of them."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

PROJECT = Path(__file__).parents[2]


def programs(engine):
    """What an engine needs, each with its path or None."""
    if engine == "firefox":
        driver = shutil.which("geckodriver") or shutil.which(PROJECT / ".venv/gecko/bin/geckodriver")
        found = {"Firefox": shutil.which("firefox-esr") or shutil.which("firefox"), "geckodriver": driver}
    else:
        browser = max(map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")), default=None)
        found = {"MiniBrowser": browser, "WebKitWebDriver": shutil.which("WebKitWebDriver")}
    return found | {"Xvfb": shutil.which("Xvfb")}


def start(engine, environment, downloads):
    browser, driver, _ = programs(engine).values()
    if engine == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = browser
        preferences = {
            "network.dns.disabled": True,  # so that its own background requests go nowhere
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
            "browser.download.alwaysOpenPanel": False,
            "webgl.force-enabled": True,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        return webdriver.Firefox(options, FirefoxService(driver, env=environment))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, WebKitService(driver, env=environment))
