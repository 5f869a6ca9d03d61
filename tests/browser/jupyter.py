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

FLAGS = ["--no-sandbox", "--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
expect.set_options(timeout=120_000)


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


@contextmanager
def server(home, notebooks):
    """Gives a function from a notebook's name to its address. `home` holds all that the server keeps."""
    for name, values in SETTINGS.items():
        path = home / f"settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values))
    places = {"CONFIG_DIR": "config", "RUNTIME_DIR": "runtime", "DATA_DIR": "data"}
    places = {f"JUPYTER_{name}": folder for name, folder in places.items()}
    places |= {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "workspaces"}
    environment = os.environ | {name: str(home / folder) for name, folder in places.items()}
    environment.pop("MPLBACKEND", None)
    token = secrets.token_hex()
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    command += [f"--IdentityProvider.token={token}", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    with (home / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=notebooks, env=environment, stdout=log, stderr=log)
        try:
            for _ in range(600):
                if (info := next(home.glob("runtime/jpserver-*.json"), None)) and info.read_text().strip()[-1:] == "}":
                    break
                time.sleep(0.1)
            assert info, (home / "log").read_text()
            port = json.loads(info.read_text())["port"]
            yield lambda name: f"http://127.0.0.1:{port}/doc/tree/{name}?token={token}"
        finally:
            process.terminate()
            process.wait(60)


@contextmanager
def browser(height=1500):
    """A page that can reach nothing but this machine. Its `problems` lists script errors and attempts to."""
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        page = launched.new_page(
            viewport={"width": 1150, "height": height}, permissions=["clipboard-read", "clipboard-write"]
        )
        page.problems = []
        page.on(
            "pageerror", lambda error: page.problems.append(error.stack) if "blob:" in (error.stack or "") else None
        )
        page.route(
            lambda url: not url.startswith(("http://127.0.0.1:", "blob:", "data:")),
            lambda route: (page.problems.append(route.request.url), route.abort()),
        )
        yield page
        launched.close()


def command(page, name, **arguments):
    page.evaluate("([name, args]) => jupyterapp.commands.execute(name, args).then(() => null)", [name, arguments])


def run_all(page, address):
    page.goto(address)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'", timeout=120_000
    )
    page.evaluate("jupyterapp.shell.collapseLeft()")
    command(page, "notebook:run-all-cells")
