// The keyboard.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function isChord(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * Keep plain keys from the notebook, where "d d" would delete the cell. Its other shortcuts, such
 * as Ctrl+S and Shift+Enter, still reach it.
 */
export function keepPlainKeys(element) {
  element.addEventListener("keydown", (event) => {
    const isEnter = event.key === "Enter" && !event.shiftKey;
    const isPlain = event.key.length === 1 || event.key in STEPS || isEnter;
    if (isPlain && !isChord(event)) event.stopPropagation();
  });
}

/** Where an arrow key leads in a grid that is numbered row by row; null for any other key. */
export function arrowTarget(key, place, rows, columns) {
  if (!(key in STEPS)) return null;
  const within = (index, size) => Math.min(Math.max(index, 0), size - 1);
  const [down, across] = STEPS[key];
  const row = within(Math.floor(place / columns) + down, rows);
  return columns * row + within((place % columns) + across, columns);
}
