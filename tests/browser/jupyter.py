"""A real JupyterLab on this machine alone, and a Chromium page on it."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

TIMEOUT_MS = 120_000
BROWSER_FLAGS = [
    "--no-sandbox",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-sync",
]
SERVER_FLAGS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--expose-app-in-browser",
    "--LabApp.extension_manager=readonly",
]
# Where the server keeps things: an environment variable, and a folder within its home.
FOLDERS = {
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
}
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
LOCAL_URLS = ("http://127.0.0.1:", "blob:", "data:")
expect.set_options(timeout=TIMEOUT_MS)


def chromium():
    """The path of a browser, or None."""
    for name in ("chromium", "chromium-browser", "google-chrome"):
        path = shutil.which(name)
        if path:
            return path
    return None


@contextmanager
def server(home, notebooks):
    """Gives a function from a notebook's name to its address. All that it keeps is in `home`."""
    write_settings(home)
    environment = os.environ | {name: str(home / folder) for name, folder in FOLDERS.items()}
    environment.pop("MPLBACKEND", None)
    token = secrets.token_hex()
    launch = [sys.executable, "-m", "jupyterlab", *SERVER_FLAGS]
    launch.append(f"--IdentityProvider.token={token}")
    with (home / "log").open("w") as log:
        process = subprocess.Popen(launch, cwd=notebooks, env=environment, stdout=log, stderr=log)
        try:
            port = wait_for_port(home)
            yield lambda name: f"http://127.0.0.1:{port}/doc/tree/{name}?token={token}"
        finally:
            process.terminate()
            process.wait(60)


def write_settings(home):
    for name, values in SETTINGS.items():
        path = home / f"settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values))


def wait_for_port(home):
    """The port that the server chose, once it has written all of its file. Waits about a minute."""
    for _ in range(600):
        info = next(home.glob("runtime/jpserver-*.json"), None)
        if info and info.read_text().strip().endswith("}"):
            return json.loads(info.read_text())["port"]
        time.sleep(0.1)
    raise AssertionError((home / "log").read_text())


@contextmanager
def browser(height=1500):
    """A page that can reach nothing but this machine.

    Its `problems` lists our scripts' errors, and any attempts to reach further.
    """

    def note_error(error):
        if "blob:" in (error.stack or ""):  # where the widgets' scripts are loaded from
            page.problems.append(error.stack)

    def refuse(route):
        page.problems.append(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium(), args=BROWSER_FLAGS)
        page = launched.new_page(
            viewport={"width": 1150, "height": height},
            permissions=["clipboard-read", "clipboard-write"],
        )
        page.problems = []
        page.on("pageerror", note_error)
        page.route(lambda url: not url.startswith(LOCAL_URLS), refuse)
        yield page
        launched.close()


def command(page, name, **arguments):
    """Run one of JupyterLab's own commands."""
    script = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => null)"
    page.evaluate(script, [name, arguments])


def run_all(page, address):
    """Open a notebook, wait for its kernel, and run every cell."""
    page.goto(address)
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=TIMEOUT_MS)
    page.evaluate("jupyterapp.shell.collapseLeft()")
    command(page, "notebook:run-all-cells")
