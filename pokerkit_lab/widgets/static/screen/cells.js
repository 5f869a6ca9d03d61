// Painting a grid's cells on a canvas. As elements, they would take 20 ms a grid to lay out.

export const COLUMNS = 13;
const FONT_PIXELS = { least: 8, most: 12 };
const FONT_OF_A_CELL = 0.42; // of its shorter side
const NOTE_OF_A_NAME = 0.92; // the size of one's font to the other's
const NARROWEST_FOR_A_SUFFIX = 18; // pixels: a narrower cell leaves "s" or "o" to its place
const OUTLINE_PIXELS = 1.5;
const RING = { pixels: 3, radius: 7 };

/** Each cell with its column, and its box less a ruling on two sides. */
function placed({ cells, colors }, size) {
  return cells.map(([name, strips, notes, isOutlined, isBold], place) => {
    const ink = strips.length ? colors.ink : colors.faint;
    const cell = { name, strips, notes, isOutlined, isBold: Boolean(isBold), ink };
    const column = place % COLUMNS;
    const row = Math.floor(place / COLUMNS);
    const [left, right] = [column, column + 1].map((edge) => Math.round(edge * size.width));
    const [top, bottom] = [row, row + 1].map((edge) => Math.round(edge * size.height));
    return { ...cell, column, left, top, width: right - left - 1, height: bottom - top - 1 };
  });
}

function fillCells(pen, cells, background) {
  for (const { strips, left, top, width, height } of cells.filter(({ name }) => name)) {
    pen.fillStyle = background;
    pen.fillRect(left, top, width, height);
    let start = left;
    for (const [color, share] of strips) {
      pen.fillStyle = color;
      pen.fillRect(start, top, share * width, height);
      start += share * width;
    }
  }
}

/** A line on each side of an outlined cell where its neighbour is not outlined. */
function outlineCells(pen, cells, color) {
  pen.fillStyle = color;
  const line = OUTLINE_PIXELS;
  for (const [place, { isOutlined, column, left, top, width, height }] of cells.entries()) {
    if (!isOutlined) continue;
    const sides = [
      [cells[place - COLUMNS], [left, top, width + 1, line]],
      [cells[place + COLUMNS], [left, top + height + 1 - line, width + 1, line]],
      [column > 0 && cells[place - 1], [left, top, line, height + 1]],
      [column < COLUMNS - 1 && cells[place + 1], [left + width + 1 - line, top, line, height + 1]],
    ];
    for (const [neighbour, box] of sides) {
      if (!neighbour?.isOutlined) pen.fillRect(...box);
    }
  }
}

function ringCells(pen, cells, color) {
  pen.strokeStyle = color;
  pen.lineWidth = RING.pixels;
  for (const { left, top, width, height } of cells) {
    pen.beginPath();
    pen.roundRect(left, top, width + 1, height + 1, RING.radius);
    pen.stroke();
  }
}

/** Write words in a cell, so many pixels below its middle. They are squeezed if too wide. */
function write(pen, { ink, left, top, width, height }, words, drop) {
  pen.fillStyle = ink;
  pen.fillText(words, left + width / 2, top + height / 2 + drop + 0.5, width);
}

/** Which spelling of the notes is the fullest that fits; or -1, for the briefest. */
function spellingFor(pen, cells, pixels) {
  return cells[0].notes.findIndex((_, spelling) =>
    cells.every(({ notes }) => pen.measureText(notes[spelling]).width <= pixels),
  );
}

function writeCells(pen, cells, size, family) {
  const usual = FONT_OF_A_CELL * Math.min(size.width, size.height);
  const font = Math.round(Math.min(Math.max(usual, FONT_PIXELS.least), FONT_PIXELS.most));
  const drop = 0.56 * font;
  const letters = size.width < NARROWEST_FOR_A_SUFFIX ? 2 : 3;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const isBold of [false, true]) {
    pen.font = `${isBold ? "bold" : "normal"} ${font}px ${family}`;
    for (const cell of cells.filter((each) => each.isBold === isBold)) {
      write(pen, cell, cell.name.slice(0, letters), cell.notes[0] ? -drop : 0);
    }
  }
  pen.font = `${NOTE_OF_A_NAME * font}px ${family}`;
  const noted = cells.filter(({ notes }) => notes.length);
  if (!noted.length) return;
  const spelling = spellingFor(pen, noted, size.width - 2);
  for (const cell of noted) write(pen, cell, cell.notes.at(spelling), drop);
}

/** A canvas of the view's cells, each of this `size`, as sharp as the screen allows. */
export function paintedCells(view, size, family) {
  const width = Math.round(COLUMNS * size.width);
  const height = Math.round((view.cells.length / COLUMNS) * size.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.style.cssText = `width: ${width}px; height: ${height}px`;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const cells = placed(view, size);
  fillCells(pen, cells, view.colors.outside);
  outlineCells(pen, cells, view.colors.ink);
  const marked = cells.filter((_cell, place) => view.marked.includes(place));
  ringCells(pen, marked, view.colors.ring);
  writeCells(pen, cells, size, family);
  return canvas;
}
