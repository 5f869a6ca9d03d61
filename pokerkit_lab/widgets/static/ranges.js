// The page paints at once and then asks the kernel, which owns the range and all its notation.

const comboOf = (high, low) => (high * (high - 1)) / 2 + low;

const HANDS = Array.from({ length: 169 }, (_, hand) => {
  const [row, column] = [Math.floor(hand / 13), hand % 13];
  const [high, low] = [12 - Math.min(row, column), 12 - Math.max(row, column)];
  const combos = [];
  for (let a = 4 * high + 3; a >= 4 * high; a--) {
    for (let b = 4 * low + 3; b >= 4 * low; b--) {
      if (a > b && (a % 4 === b % 4) === row < column) combos.push({ cards: [a, b], index: comboOf(a, b) });
    }
  }
  return { name: RANKS[high] + RANKS[low] + (row < column ? "s" : row > column ? "o" : ""), combos };
});

const MOST_LINES = 4; // of text that show at once
const HELP =
  "Click or drag to paint; start on a painted hand to erase. Right-click a hand for its suits. " +
  "Keys: arrows move, Shift+arrows and Space paint, Delete erases, 1 to 9 and 0 set the brush, Ctrl+Z undoes.";

function render({ model, el }) {
  let weights = [];
  let cursor = 0; // the hand whose suits are shown, unless another is under the pointer
  let hovered = null;
  let stroke = null; // the weight being painted, while the pointer is down
  let typing = null;
  let ticket = null; // of a request that is not yet answered; older answers would undo newer paint
  const [past, future] = [[], []];

  const button = (text, onclick) => make("button", { onclick }, text);
  const slider = (name, value, step) => make("input", { type: "range", min: 0, max: 100, step, value, "aria-label": name });
  const box = make("textarea", { spellcheck: "false", rows: 1, wrap: "off" }); // an input would join pasted lines
  const [brush, top] = [slider("Brush weight", 100, 5), slider("Top percent", 0, 0.5)];
  const [brushText, topText] = [make("output"), make("output")];
  const menu = make("select", { "aria-label": "Ordering", onchange: () => commit(model, "ordering", menu.value) });
  menu.append(...model.get("_orderings").map((name) => make("option", { value: name }, name.replace("_", " "))));
  const cells = HANDS.map(({ name }, hand) => make("div", { "data-hand": name, "data-place": hand }, name, make("small")));
  const grid = make("div", { class: "lab-grid", tabindex: 0, role: "application", "aria-label": HELP }, ...cells);
  const suits = make("div", { class: "lab-suits" });
  const [total, warning] = [make("span", { "aria-live": "polite" }), make("div", { class: "lab-warning" })];
  const [undo, redo] = [button("Undo", () => travel(past, future)), button("Redo", () => travel(future, past))];
  const everything = (weight) => () => edit(() => weights.fill(weight()));
  const brushWeight = () => brush.value / 100;
  const row = (...children) => make("div", { class: "lab-row" }, ...children);
  const body = make(
    "div",
    {},
    grid,
    suits,
    row("Brush", brush, brushText, undo, redo, button("All", everything(brushWeight)), button("None", everything(() => 0))),
    row("Top", top, topText, "by", menu),
    make("details", {}, make("summary", {}, total), HELP),
  );

  function remember() {
    past.push([...weights]);
    past.splice(0, past.length - 200);
    future.length = 0;
  }

  function ask(request) {
    ticket = Math.random();
    model.send({ ...request, ticket });
  }

  function send() {
    clearTimeout(typing);
    typing = null;
    ask({ weights });
    draw();
  }

  function edit(change) {
    remember();
    change();
    send();
  }

  function travel(from, to) {
    if (!from.length) return;
    to.push(weights);
    weights = from.pop();
    send();
  }

  const paint = (combos, weight) => combos.forEach(({ index }) => (weights[index] = weight));
  const inkFor = (combos) => (combos.every(({ index }) => weights[index] === brushWeight()) ? 0 : brushWeight());

  function draw() {
    const [taken, overlay] = [cardsIn(model.get("taken")), model.get("_overlay")];
    const isLive = ({ cards }) => !cards.some((card) => taken.includes(card));
    let [held, possible] = [0, 0];
    HANDS.forEach(({ combos }, hand) => {
      const live = combos.filter(isLive);
      const weight = live.reduce((sum, { index }) => sum + weights[index], 0);
      [held, possible] = [held + weight, possible + live.length];
      cells[hand].style.setProperty("--share", `${(100 * weight) / (live.length || 1)}%`);
      cells[hand].classList.toggle("lab-outside", !weight);
      cells[hand].classList.toggle("lab-blocked", !live.length);
      cells[hand].classList.toggle("lab-cursor", hand === cursor);
      cells[hand].lastChild.textContent = overlay?.hands[hand] ?? "";
    });
    drawSuits(HANDS[hovered ?? cursor].combos, isLive, overlay);
    const share = (100 * held) / (possible || 1);
    total.textContent = `${+held.toFixed(1)} combos, ${share.toFixed(1)}%` + (overlay?.label ? `; showing ${overlay.label}` : "");
    if (document.activeElement !== top) top.value = share;
    [brushText.textContent, topText.textContent] = [`${brush.value}%`, `${top.value}%`];
    [undo.disabled, redo.disabled] = [!past.length, !future.length];
  }

  function drawSuits(combos, isLive, overlay) {
    const focused = [...suits.children].indexOf(document.activeElement);
    const buttons = combos.map((combo) => {
      const toggle = button("", () => edit(() => paint([combo], inkFor([combo]))));
      toggle.append(...combo.cards.map(cardFace), make("small", {}, overlay?.combos[combo.index] ?? ""));
      toggle.style.setProperty("--share", `${isLive(combo) ? 100 * weights[combo.index] : 0}%`);
      toggle.className = isLive(combo) ? "" : "lab-blocked";
      toggle.setAttribute("aria-label", combo.cards.map(cardName).join(""));
      toggle.title = `Weight ${+(100 * weights[combo.index]).toFixed(2)}%`;
      return toggle;
    });
    suits.replaceChildren(...buttons);
    buttons[focused]?.focus();
  }

  function handAt({ clientX, clientY }) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const [column, row] = [(13 * (clientX - left)) / width, (13 * (clientY - top)) / height].map(Math.floor);
    return Math.min(row, column) >= 0 && Math.max(row, column) < 13 ? 13 * row + column : null;
  }

  let last = null; // where the pointer was, so that a quick drag skips no hand
  grid.addEventListener("pointerdown", (event) => {
    cursor = handAt(event) ?? cursor;
    if (event.button === 0) {
      remember();
      [stroke, last] = [inkFor(HANDS[cursor].combos), event];
      paint(HANDS[cursor].combos, stroke);
      grid.setPointerCapture(event.pointerId);
    }
    draw();
  });
  grid.addEventListener("pointermove", (event) => {
    const before = hovered;
    hovered = handAt(event);
    if (stroke !== null) {
      for (let part = 1; part <= 64; part++) {
        const between = (axis) => last[axis] + ((event[axis] - last[axis]) * part) / 64;
        const hand = handAt({ clientX: between("clientX"), clientY: between("clientY") });
        if (hand !== null) paint(HANDS[(cursor = hand)].combos, stroke);
      }
      last = event;
    }
    if (hovered !== before) draw();
  });
  grid.addEventListener("lostpointercapture", () => {
    stroke = null;
    send();
  });
  grid.addEventListener("pointerleave", () => {
    hovered = null;
    draw();
  });
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  grid.addEventListener("keydown", (event) => {
    const next = arrow(event.key, cursor, 13, 13);
    const here = () => HANDS[cursor].combos;
    hovered = null;
    if (next !== undefined && event.shiftKey) edit(() => paint([...here(), ...HANDS[(cursor = next)].combos], brushWeight()));
    else if (next !== undefined) cursor = next;
    else if ([" ", "Enter"].includes(event.key)) edit(() => paint(here(), inkFor(here())));
    else if (["Delete", "Backspace"].includes(event.key)) edit(() => paint(here(), 0));
    else if (/^\d$/.test(event.key)) brush.value = 10 * event.key || 100;
    else return;
    event.preventDefault();
    draw();
  });
  body.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(event.key.toLowerCase())) return;
    event.preventDefault();
    if (event.shiftKey || event.key === "y") travel(future, past);
    else travel(past, future);
  });

  let sliding = false; // one drag of the slider is one step of undo
  top.addEventListener("input", () => {
    if (!sliding) remember();
    sliding = true;
    ask({ top: top.value });
    draw();
  });
  top.addEventListener("change", () => (sliding = false));
  brush.addEventListener("input", draw);

  let sent = null; // the kernel echoes this, maybe after more has been typed
  function sendText() {
    clearTimeout(typing);
    typing = null;
    remember();
    ask({ text: (sent = box.value) });
  }
  const fitLines = () => (box.rows = Math.min(box.value.split("\n").length, MOST_LINES));
  box.addEventListener("input", () => {
    fitLines();
    clearTimeout(typing);
    typing = setTimeout(sendText, 600);
  });
  box.addEventListener("change", () => typing && sendText());
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (typing) sendText();
  });

  watch(model, ["_text"], () => {
    if (!(typing && model.get("_text") === sent)) box.value = model.get("_text");
    fitLines();
  });
  watch(model, ["_warning"], () => (warning.textContent = model.get("_warning")));
  watch(model, ["ordering"], () => (menu.value = model.get("ordering")));
  watch(model, ["_weights", "_answered"], () => {
    if (model.get("_answered") === ticket) ticket = null;
    if (stroke === null && ticket === null) weights = [...model.get("_weights")];
    draw();
  });
  watch(model, ["taken", "_overlay"], draw);
  control(model, el, box, "Grid", body).insertBefore(warning, body);
}

export default { render };
