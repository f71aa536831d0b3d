// The marks that are drawn on a cell of a picture, as SVG, and where they go.

import { $ } from './dom.js';

const UNIT = 100; // the side of a cell in the marks

// The server draws each mark once, with a # in the place of its symbol.
const MARKS = Object.fromEntries([...$('#cell-marks').content.firstElementChild.children].map((group) => [group.dataset.mark, group.innerHTML]));

const plain = (symbol = '') => symbol.replace(/\W/gu, (char) => `&#${char.codePointAt(0)};`); // for it goes into markup
const mark = (name, symbol) => MARKS[name]?.replace('#', plain(symbol)) ?? '';

export const TICK = mark('finished');

export const sideOf = (place) => Math.sqrt(place.mesh.length) - 1;
const crossing = (place, row, col) => place.mesh[row * (sideOf(place) + 1) + col];

// Returns the corners of the grid, from the one at r1c1.
export const cornersOf = (place) => [[0, 0], [0, 1], [1, 1], [1, 0]].map(([down, right]) => crossing(place, down * sideOf(place), right * sideOf(place)));

// Returns the transform from the square of side 1 to a cell. One cell is too small for perspective to matter.
export function transformOf(place, cell) {
  const square = place.at?.[cell] ?? cell;
  const [row, col] = [Math.floor(square / sideOf(place)), square % sideOf(place)];
  const corners = [[0, 0], [0, 1], [1, 1], [1, 0]].map(([down, right]) => crossing(place, row + down, col + right));
  const blend = (weights) => [0, 1].map((axis) => corners.reduce((sum, corner, i) => sum + weights[i] * corner[axis], 0));
  return new DOMMatrix([...blend([-0.5, 0.5, 0.5, -0.5]), ...blend([-0.5, -0.5, 0.5, 0.5]), ...blend([0.75, 0.25, -0.25, 0.25])]);
}

export const transformOfMarks = (place, cell) => transformOf(place, cell).scale(1 / UNIT);

// Returns the marks of a cell, from its classes in the grid and the symbols in it.
export function cellMarks({ styles, written, answer }, isGuess = false) {
  const shapes = styles.map((name) => mark(name)).join('');
  if (!answer) return shapes;
  const digit = (isGuess ? 'guess' : 'answer') + (styles.includes('caged') || styles.includes('part-doubt') ? '-in-cage' : '');
  return shapes + mark(written ? 'correction' : digit, answer);
}

const typed = (style, symbol, x, y) => plain(symbol) && `<text class="typed ${style}" x="${UNIT * x}" y="${UNIT * y}">${plain(symbol)}</text>`;

// Returns what puts a typed symbol in a cell, and covers what the picture shows there.
export const typedMarks = (symbol, isClue, covers) => (covers ? mark('cover') : '') + typed(isClue ? 'clue' : 'entry', symbol, 0.5, 0.5);

// The same for notes, which are a symbol or nothing for each digit.
export function typedNotes(slots, covers) {
  const across = Math.ceil(Math.sqrt(slots.length));
  const at = (slot) => 0.08 + (0.84 * (slot + 0.5)) / across;
  return (covers ? mark('cover') : '') + slots.map((symbol, i) => typed('note', symbol, at(i % across), at(Math.floor(i / across)))).join('');
}
