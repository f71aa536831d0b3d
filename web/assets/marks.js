// The marks that are drawn on a cell of a picture, as SVG, and where they go.

function text(style, content, x = 0.5, y = x) {
  return `<text class="${style}" transform="translate(${x} ${y}) scale(${content.length > 2 ? 0.008 : 0.01})">${content}</text>`;
}

// The marks of a cell with a class, drawn in a square from 0 to 1.
const RING = '<circle class="ring" cx=".5" cy=".5" r=".41"/>';
// The question mark keeps clear of a cage's sum.
const QUERY = `<rect class="query" x=".08" y=".08" width=".84" height=".84"/><circle class="query-disc" cx=".83" cy=".17" r=".19"/>${text('small', '?', 0.83, 0.17)}`;
const SHAPES = {
  reason: '<rect class="tint" x=".06" y=".06" width=".88" height=".88"/>',
  next: '<rect class="frame" x=".08" y=".08" width=".84" height=".84" rx=".08"/>',
  mistake: RING,
  clash: RING,
  'wrong-notes': '<rect class="ring" x=".05" y=".05" width=".9" height=".9" rx=".22"/>',
  doubt: QUERY,
  'note-doubt': QUERY,
};
const LABEL = '<rect class="label" x=".12" y=".1" width=".76" height=".8" rx=".08"/>';
export const TICK = '<circle class="tick-disc" cx=".9" cy=".1" r=".5"/><path class="tick" d="m.65 .11 .18 .18 .32 -.36"/>';

export const sideOf = (place) => Math.sqrt(place.mesh.length) - 1;
const crossing = (place, row, col) => place.mesh[row * (sideOf(place) + 1) + col];

// Returns the corners of the grid, from the one at r1c1.
export const cornersOf = (place) => [[0, 0], [0, 1], [1, 1], [1, 0]].map(([down, right]) => crossing(place, down * sideOf(place), right * sideOf(place)));

// Returns the transform from the square to a cell. One cell is too small for perspective to matter.
export function transformOf(place, cell) {
  const [row, col] = [Math.floor(cell / sideOf(place)), cell % sideOf(place)];
  const corners = [[0, 0], [0, 1], [1, 1], [1, 0]].map(([down, right]) => crossing(place, row + down, col + right));
  const blend = (weights) => [0, 1].map((axis) => corners.reduce((sum, corner, i) => sum + weights[i] * corner[axis], 0));
  return new DOMMatrix([...blend([-0.5, 0.5, 0.5, -0.5]), ...blend([-0.5, -0.5, 0.5, 0.5]), ...blend([0.75, 0.25, -0.25, 0.25])]);
}

// Symbols go into markup.
const plain = (symbol = '') => symbol.replace(/\W/g, '');

// Returns the marks of a cell, from its classes in the grid and the symbols in it.
export function cellMarks({ styles, written, answer }, isGuess = false) {
  const [shapes, symbol] = [styles.map((name) => SHAPES[name] ?? '').join(''), plain(answer)];
  if (!symbol) return shapes;
  if (plain(written)) return `${shapes}<circle class="answer-disc" cx=".82" cy=".82" r=".22"/>${text('small', symbol, 0.82)}`;
  const at = styles.includes('caged') || styles.includes('part-doubt') ? 0.6 : 0.5; // clear of a sum
  return shapes + (isGuess ? text('guess', `${symbol}?`, at) : text('answer', symbol, at));
}

// Returns what puts a typed symbol in a cell, on a label if the picture shows another there.
export const typedMarks = (symbol, isClue, covers) => (covers ? LABEL : '') + (plain(symbol) && text(isClue ? 'typed clue' : 'typed', plain(symbol)));
