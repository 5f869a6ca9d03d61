"""From a click or a key to the new answer on screen, in JupyterLab and Chromium.

The target is 150 ms at the median, or the solver's time and 100 ms if that is over 70 ms. After
each change the kernel runs the solver again by itself. The peer is that, and then matplotlib.
"""

import statistics
import tempfile
from pathlib import Path

from _harness import Bench
from _timing import duration

from tools import jupyter

WARM_UPS = 2
CHANGES = 9  # of each control
PAUSE_MS = 200  # so that the page is at rest before anything is timed
QUICK_SOLVER = 0.07
TARGET = 0.15
ALLOWANCE = 0.1  # over a slower solver's time

# Times the next gesture, up to the end of the first frame that has a new answer.
STOPWATCH = """() => {
    let started;
    for (const name of ["pointerdown", "keydown"]) {
        const start = (event) => { started = event.timeStamp; };
        addEventListener(name, start, { capture: true, once: true });
    }
    window.waited = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
        });
        observer.observe(document.querySelector(".lab-content"), { childList: true });
    });
}"""
KERNEL_TIMERS = """
import time

def seconds(call):
    started = time.perf_counter()
    call()
    return time.perf_counter() - started

def solving(explorer):
    steps = explorer._recipe
    values = explorer._answer.values
    steps._memo.clear()
    needed = [steps._result, steps._summary, *steps._needs(steps.tabs[values["tab"]].view)]
    return seconds(lambda: [steps._value_of(step, values) for step in needed])
"""


def paint(label, hand):
    """Each gesture is made ready, and gives the one click or key that is timed."""

    def ready(page, _is_back):
        spot = jupyter.control(page, label).locator(f'[data-hand="{hand}"]').bounding_box()
        page.mouse.move(spot["x"] + 5, spot["y"] + 5)
        return lambda: (page.mouse.down(), page.mouse.up())

    return ready


def deal(slot, card, back):
    def ready(page, is_back):
        board = jupyter.control(page, "Board")
        board.locator(".lab-slots button").nth(slot).click()
        board.get_by_role("button", name=back if is_back else card, exact=True).hover()
        return lambda: (page.mouse.down(), page.mouse.up())

    return ready


def step(role, label):
    def ready(page, is_back):
        page.get_by_role(role, name=label, exact=True).focus()
        return lambda: page.keyboard.press("ArrowDown" if is_back else "ArrowUp")

    return ready


def press(label, back):
    def ready(page, is_back):
        page.get_by_role("button", name=back if is_back else label, exact=True).hover()
        return lambda: (page.mouse.down(), page.mouse.up())

    return ready


# An explorer and its tab, what is changed, and how.
CASES = [
    ("equity", "Equity", "a hand painted", paint("Player 1", "K4s")),
    ("equity", "Equity", "a card", deal(0, "Kc", "Jc")),
    ("equity", "Distribution", "a card", deal(0, "Kc", "Jc")),
    ("equity", "Holdings", "a card", deal(0, "Kc", "Jc")),
    ("equity", "Next card", "a card", deal(0, "Kc", "Jc")),
    ("power", "Pot odds", "a card", deal(2, "8d", "7h")),
    ("shove", "Gain", "the chips", step("spinbutton", "We add")),
    ("spread", "Spread", "a card", deal(2, "3c", "2c")),
    ("prwin", "Weights", "a slider", step("slider", "They play down to rank (willplay)")),
    ("streets", "What is left", "a card", deal(3, "3d", "2d")),
    ("match", "These stacks", "the chips", step("spinbutton", "Our chips")),
    ("match", "Calling chart", "the chips", step("spinbutton", "Our chips")),
    ("push_fold", "Gains", "a slider", step("slider", "Stack (bb)")),
    ("three_handed", "Ranges", "the ante", step("spinbutton", "Ante")),
    ("river", "Strategy", "the pot", step("spinbutton", "Pot")),
    ("postflop", "Strategy", "the pot", step("spinbutton", "Pot")),
    ("postflop", "Strategy", "the river card", press("River: K", "River: 7")),
    ("toy", "Strategy", "the pot", step("spinbutton", "Pot")),
    ("preflop", "Strategy", "the ante", step("spinbutton", "Ante")),
    ("preflop", "Strategy", "the action", press("call", "all-in")),
    ("review", "Gains", "the next hand", step("spinbutton", "Hand")),
    ("match_equilibrium", "Differences", "a slider", step("slider", "BB has (bb)")),
]
KEYWORDS = {
    "review": "text=lab.histories.SAMPLE, which=15",  # two heads-up hands
    "postflop": "line='check, check, 7c'",
}
TEN_SEATS = """
explorer = lab.widgets.full_table_explorer(
    stacks="12 8 20 10 6 15 9 14 11 30", payouts=[1000 / place for place in range(1, 30)],
    players_left=50, chips_in_play=935,
)
explorer"""
ROUGH_TARGET = 2
# Changes that only look at another part of the solution.
NO_SOLVER = ("the river card", "the action")


def in_kernel(page, expression):
    """The number that an expression gives, without touching the notebook."""
    script = f"""async (asked) => {{
        const request = {{ code: "", silent: true, user_expressions: {{ asked }} }};
        const reply = await {jupyter.KERNEL}.requestExecute(request).done;
        return reply.content.user_expressions.asked.data["text/plain"];
    }}"""
    return float(page.evaluate(script, expression))


def measure(page, name, tab, gesture):
    """The median seconds until an answer is on screen, of its solvers alone, and of its figure."""
    keywords = f"tab={tab!r}, {KEYWORDS.get(name, '')}"
    jupyter.show(page, f"explorer = lab.widgets.{name}_explorer({keywords})\nexplorer")
    waits = []
    solving = []
    drawing = []
    for change in range(WARM_UPS + CHANGES):
        act = gesture(page, change % 2 == 1)
        page.wait_for_timeout(PAUSE_MS)
        page.evaluate(STOPWATCH)
        act()
        waits.append(page.evaluate("window.waited") / 1000)
        page.wait_for_timeout(PAUSE_MS)
        solving.append(in_kernel(page, "solving(explorer)"))
        if change % 5 == 1:
            drawing.append(in_kernel(page, "seconds(lambda: explorer._answer.picture)"))
    return map(statistics.median, (waits[WARM_UPS:], solving[WARM_UPS:], drawing))


def rough_answer(page):
    """The median seconds until a table of ten, in a field of 50, shows its rough answer."""
    jupyter.show(page, TEN_SEATS)
    waits = []
    for change in range(5):
        in_kernel(page, "seconds(explorer.wait)")  # for the full answer
        act = step("spinbutton", "Ante")(page, change % 2 == 1)
        page.wait_for_timeout(PAUSE_MS)
        page.evaluate(STOPWATCH)
        act()
        waits.append(page.evaluate("window.waited") / 1000)
    return statistics.median(waits)


def main(bench):
    if not jupyter.program():
        print(f"Nothing was measured, as {jupyter.BROWSER} is not installed.")
        return
    print("| Explorer | Tab | Change | On screen | Solver | With matplotlib |")
    print("|---|---|---|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as home,
        tempfile.TemporaryDirectory() as folder,
        jupyter.notebook(Path(home), Path(folder)) as page,
    ):
        jupyter.run(page, KERNEL_TIMERS, place=2)
        for name, tab, what, gesture in CASES:
            wait, solver, drawing = measure(page, name, tab, gesture)
            solver = 0 if what in NO_SOLVER else solver
            target = TARGET if solver < QUICK_SOLVER else solver + ALLOWANCE
            times = " | ".join(map(duration, (wait, solver)))
            ratio = (solver + drawing) / wait
            print(f"| `{name}` | {tab} | {what} | {times} | {ratio:.1f} times |", flush=True)
            bench.seconds(f"`{name}`, {tab}, {what}", wait, at_most=target)
        bench.seconds("A rough answer for ten seats", rough_answer(page), at_most=ROUGH_TARGET)


if __name__ == "__main__":
    with Bench("explorers") as bench:
        main(bench)
