"""A real JupyterLab on this machine alone, and a browser's page on it: for tests and benchmarks.

The browser is Chromium, unless POKERKIT_LAB_BROWSER is "firefox".
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect, sync_playwright

TIMEOUT_MS = 120_000
BROWSER = os.environ.get("POKERKIT_LAB_BROWSER", "chromium")
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
}
FIREFOX_PREFERENCES = {
    "dom.events.testing.asyncClipboard": True,  # for which it has no permission to grant
    "browser.download.alwaysOpenPanel": False,  # which would take the focus
}
CHROMIUM_FLAGS = [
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
NOTEBOOK = "try.ipynb"
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
LAPTOP = {"width": 1366, "height": 768}
LOCAL_URLS = ("http://127.0.0.1:", "blob:", "data:")
# Holds back what the kernel sends by `window.lagMs`, in order, as a slow connection would.
LAG_SCRIPT = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(handler) {
        set.call(this, (event) => {
            if (window.lagMs) setTimeout(handler, window.lagMs, event);
            else handler(event);
        });
    },
});
"""
# Makes a wait of `window.skippedMs` end at once, so that a test need not sit it out.
SKIP_SCRIPT = """
const { setTimeout: wait } = window;
window.setTimeout = (call, ms, ...rest) => wait(call, ms === window.skippedMs ? 0 : ms, ...rest);
"""
expect.set_options(timeout=TIMEOUT_MS)


def program():
    """The path of the browser, or None."""
    for name in PROGRAMS[BROWSER]:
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
            spaces = f"http://127.0.0.1:{port}/lab/workspaces"  # one each, to have no other tabs
            yield lambda name: f"{spaces}/{name.partition('.')[0]}/tree/{name}?token={token}"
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
def browser(downloads):
    """The machine's own Chromium or Firefox, with no window. It saves files in `downloads`."""
    options = {"executable_path": program(), "downloads_path": downloads}
    with sync_playwright() as playwright:
        if BROWSER == "firefox":
            launched = playwright.firefox.launch(
                channel="moz-firefox",  # an ordinary build, driven through WebDriver BiDi
                firefox_user_prefs=FIREFOX_PREFERENCES,
                **options,
            )
        else:
            launched = playwright.chromium.launch(args=CHROMIUM_FLAGS, **options)
        yield launched
        launched.close()


def new_page(launched, locale="en-US"):
    """A page that can reach nothing but this machine.

    Its `problems` lists our scripts' errors, and any attempts to reach further.
    """

    def note_error(error):
        if "blob:" in (error.stack or ""):  # where the widgets' scripts are loaded from
            page.problems.append(error.stack)

    def refuse(route):
        page.problems.append(route.request.url)
        route.abort()

    permissions = ["clipboard-read", "clipboard-write"] if BROWSER == "chromium" else []
    page = launched.new_page(viewport=LAPTOP, locale=locale, permissions=permissions)
    page.add_init_script(LAG_SCRIPT)
    page.add_init_script(SKIP_SCRIPT)
    page.problems = []
    page.on("pageerror", note_error)
    page.route(lambda url: not url.startswith(LOCAL_URLS), refuse)
    return page


def command(page, name, **arguments):
    """Run one of JupyterLab's own commands."""
    script = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => null)"
    page.evaluate(script, [name, arguments])


@contextmanager
def notebook(home, folder):
    """A page on a new notebook in `folder`, with the file browser open and `lab` imported."""
    with server(home, folder) as address, browser(home / "downloads") as launched:
        yield open_notebook(new_page(launched), address, folder / NOTEBOOK)


def open_notebook(page, address, path):
    """Write a notebook of three cells, and open it. The first, which imports `lab`, is run."""
    cells = [nbformat.v4.new_code_cell(code) for code in ("import pokerkit_lab as lab", "", "")]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)
    page.goto(address(path.name))
    wait_for_kernel(page)
    run(page, place=0)
    return page


def catch_up(page):
    """Wait for the replies to what the page has sent. It may send more at the first ones."""
    script = f"""async () => {{
        await new Promise((resolve) => setTimeout(resolve, 20));
        const kernel = {KERNEL};
        for (const _turn of [1, 2]) await kernel.requestExecute({{ code: "", silent: true }}).done;
        await new Promise(requestAnimationFrame);
    }}"""
    page.evaluate(script)


def wait_for_kernel(page):
    page.wait_for_function(f"{KERNEL}?.status === 'idle'", timeout=TIMEOUT_MS)


def run(page, code=None, place=1):
    """Run a cell, with new code if that is given, and return it once it has finished."""
    script = """([code, place]) => {
        const notebook = jupyterapp.shell.currentWidget.content;
        notebook.activeCellIndex = place;
        if (code !== null) notebook.activeCell.model.sharedModel.setSource(code);
    }"""
    page.evaluate(script, [code, place])
    command(page, "notebook:run-cell")
    return page.locator(".jp-CodeCell").nth(place)


def show(page, code=None):
    """Run a cell that ends with an explorer, and scroll until that is at the top."""
    explorer = run(page, code).locator(".lab-explorer")
    expect(explorer.locator(".lab-content > *").first).to_be_visible()
    explorer.evaluate("element => element.scrollIntoView()")
    return explorer


def control(page, label):
    """A range editor or a card picker."""
    return page.locator(f'[data-control="{label}"]')


def box(page, label):
    """Any box to type in."""
    typed_in = page.get_by_role("textbox", name=label, exact=True)
    return typed_in.or_(page.get_by_role("spinbutton", name=label, exact=True))


def type_into(page, label, text):
    box(page, label).fill(text)
    box(page, label).press("Enter")
