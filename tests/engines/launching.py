"""WebKitGTK and Firefox, started through WebDriver so that they reach nothing but the loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), "MiniBrowser")
SCREEN = "1100x1300x24"


def missing_programs(engine):
    """An engine is `webkit`, or the name of a Firefox on PATH."""
    webkit = ("WebKitWebDriver", MINI_BROWSER, "Xvfb", "openbox", "import")
    return [str(name) for name in (webkit if engine == "webkit" else (engine, "geckodriver")) if not shutil.which(name)]


def need(engine):
    if missing := missing_programs(engine):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"the {engine} tests need {', '.join(missing)} on PATH")


@contextmanager
def launched(engine, home):
    """Gives the driver, and a function that takes a screenshot. `home` gets the downloads and the profile."""
    home.mkdir(parents=True, exist_ok=True)
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))  # never listens: as the browser's proxy, it stops its calls home
        port = dead_end.getsockname()[1]
        with _webkit(home, port) if engine == "webkit" else _firefox(engine, home, port) as browser:
            yield browser


@contextmanager
def _firefox(name, home, proxy_port):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which(name)
    (profile := home / "profile").mkdir(exist_ok=True)
    for argument in ("-headless", "-profile", str(profile)):
        options.add_argument(argument)
    preferences = {
        "network.proxy.type": 1,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": proxy_port for scheme in ("http", "ssl")},
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.connectivity-service.enabled": False,
        "network.captive-portal-service.enabled": False,
        "browser.download.folderList": 2,
        "browser.download.dir": str(home),
        "browser.download.alwaysOpenPanel": False,
    }
    for preference in preferences.items():
        options.set_preference(*preference)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=os.environ | {"HOME": str(home)})
    with webdriver.Firefox(options, service) as driver:
        yield driver, driver.save_screenshot


@contextmanager
def _webkit(home, proxy_port):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(MINI_BROWSER)
    for argument in ("--automation", f"--proxy=http://127.0.0.1:{proxy_port}", "--ignore-host=127.0.0.1"):
        options.add_argument(argument)
    with _screen() as display:
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME"), str(home))
        environment = os.environ | display | folders | {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}

        def screenshot(path):  # the driver's own command hangs
            subprocess.run(["import", "-window", "root", path], env=environment, check=True)

        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(env=environment)) as driver:
            yield driver, screenshot


@contextmanager
def _screen():
    """A virtual screen, with the window manager without which WebKit neither resizes nor takes keys."""
    with _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", SCREEN]) as server:
        display = {"DISPLAY": f":{server.stdout.readline().strip()}"}
        with _running(["openbox", "--startup", "echo ready"], env=os.environ | display) as manager:
            manager.stdout.readline()
            yield display


@contextmanager
def _running(command, **how):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, **how) as process:
        try:
            yield process
        finally:
            process.terminate()
