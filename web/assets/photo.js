// The picture, zoomed to the picked puzzle and marked as the grid is. The marks are copied
// from the grid's cells, so the two cannot disagree.

import { $, fromTemplate } from './dom.js';
import { SIZE } from './sheet.js';

const MARGIN = 0.07; // around the puzzle, as a share of its width

const text = (style, content, at = 0.5) => `<text class="${style}" transform="translate(${at} ${at}) scale(.01)">${content}</text>`;

// The marks of a cell with a class, drawn in a square from 0 to 1.
const RING = '<circle class="ring" cx=".5" cy=".5" r=".41"/>';
const QUERY = `<rect class="query" x=".08" y=".08" width=".84" height=".84"/><circle class="query-disc" cx=".17" cy=".17" r=".19"/>${text('small', '?', 0.17)}`;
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
const TICK = '<circle class="tick-disc" cx=".9" cy=".1" r=".5"/><path class="tick" d="m.65 .11 .18 .18 .32 -.36"/>';

const crossing = (place, row, col) => place.mesh[row * (SIZE + 1) + col];

// Returns the corners of the grid, from the one at r1c1.
export const cornersOf = (place) => [[0, 0], [0, SIZE], [SIZE, SIZE], [SIZE, 0]].map(([row, col]) => crossing(place, row, col));

// Returns the transform from the square to a cell. One cell is too small for perspective to matter.
function transformOf(place, cell) {
  const [row, col] = [Math.floor(cell / SIZE), cell % SIZE];
  const corners = [[0, 0], [0, 1], [1, 1], [1, 0]].map(([down, right]) => crossing(place, row + down, col + right));
  const blend = (weights) => [0, 1].map((axis) => corners.reduce((sum, corner, i) => sum + weights[i] * corner[axis], 0));
  return new DOMMatrix([...blend([-0.5, 0.5, 0.5, -0.5]), ...blend([-0.5, -0.5, 0.5, 0.5]), ...blend([0.75, 0.25, -0.25, 0.25])]);
}

function viewBoxOf(place, picture) {
  const span = (axis) => [Math.min, Math.max].map((extreme) => extreme(...place.mesh.map((point) => point[axis])));
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  const margin = MARGIN * (right - left);
  const [x, y] = [Math.max(left - margin, 0), Math.max(top - margin, 0)];
  return [x, y, Math.min(right + margin, picture.width) - x, Math.min(bottom + margin, picture.height) - y].join(' ');
}

// seen is the digit that the picture itself shows in the cell, or '0'.
function marksOf(cell, seen) {
  const digit = Number($('input', cell).value);
  const answer = Number($('span', cell).textContent);
  let marks = '';
  if (digit !== Number(seen)) marks += (seen === '0' ? '' : LABEL) + (digit ? text(cell.matches('.clue') ? 'typed clue' : 'typed', digit) : '');
  for (const name of cell.classList) marks += SHAPES[name] ?? '';
  if (answer && digit) return `${marks}<circle class="answer-disc" cx=".82" cy=".82" r=".22"/>${text('small', answer, 0.82)}`;
  if (answer) return marks + (cell.closest('.unsure, .open') ? text('guess', `${answer}?`) : text('answer', answer));
  return marks;
}

export function showPhoto(picture, place, cells) {
  const figure = $('#photo');
  if (!picture || !place) return figure.replaceChildren();
  if (!$('#view')) figure.replaceChildren(fromTemplate('photo-view'));
  if ($('#paper').picture !== picture) {
    $('#paper').picture = picture;
    $('#marks').classList.toggle('on-dark', Boolean(picture.dark));
    for (const name of ['href', 'width', 'height']) $('#paper').setAttribute(name, picture[name]);
  }
  $('#view').setAttribute('viewBox', viewBoxOf(place, picture));
  const inCell = (cell, marks) => marks && `<g data-at="${cells[cell].dataset.cell}" transform="${transformOf(place, cell)}">${marks}</g>`;
  $('#marks').innerHTML = cells.map((cell, i) => inCell(i, marksOf(cell, place.digits[i]))).join('')
    + inCell(SIZE - 1, $('#verdict').matches('.finished') ? TICK : '');
}

// Shows one cell of the picture, upright and without marks, beside the keypad.
export function showCloseUp(place, cell) {
  const shown = Boolean(place && cell !== null && $('#paper'));
  $('#close-up').toggleAttribute('hidden', !shown);
  if (shown) $('#close-up use').setAttribute('transform', transformOf(place, cell).inverse());
}
