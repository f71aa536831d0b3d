// The picture, zoomed to the picked puzzle and marked as the grid is. The marks are copied
// from the grid's cells, so the two cannot disagree.

import { $, fromTemplate } from './dom.js';
import { cellsOfPart } from './parts.js';
import { sizeOf, written } from './sheet.js';

const MARGIN = 0.07; // around the puzzle, as a share of its width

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
const TICK = '<circle class="tick-disc" cx=".9" cy=".1" r=".5"/><path class="tick" d="m.65 .11 .18 .18 .32 -.36"/>';

const sideOf = (place) => Math.sqrt(place.mesh.length) - 1;
const crossing = (place, row, col) => place.mesh[row * (sideOf(place) + 1) + col];

// Returns the corners of the grid, from the one at r1c1.
export const cornersOf = (place) => [[0, 0], [0, 1], [1, 1], [1, 0]].map(([down, right]) => crossing(place, down * sideOf(place), right * sideOf(place)));

// Returns the transform from the square to a cell. One cell is too small for perspective to matter.
function transformOf(place, cell) {
  const [row, col] = [Math.floor(cell / sideOf(place)), cell % sideOf(place)];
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

// held is the sheet's digit for the cell and seen the one that the picture itself shows, or '0'.
function marksOf(cell, held, seen) {
  const [digit, answer] = [$('input', cell).value, $('span', cell).textContent].map((symbol) => symbol.replace(/\W/g, '')); // it goes into markup
  let marks = '';
  if (held !== seen) marks += (seen === '0' ? '' : LABEL) + (digit ? text(cell.matches('.clue') ? 'typed clue' : 'typed', digit) : '');
  for (const name of cell.classList) marks += SHAPES[name] ?? '';
  if (answer && digit) return `${marks}<circle class="answer-disc" cx=".82" cy=".82" r=".22"/>${text('small', answer, 0.82)}`;
  const at = cell.matches('.caged, .part-doubt') ? 0.6 : 0.5; // clear of a sum
  if (answer) return marks + (cell.closest('.unsure, .open') ? text('guess', `${answer}?`, at) : text('answer', answer, at));
  return marks;
}

export function showPhoto(picture, sheet, cells) {
  const [{ place }, digits] = [sheet, written(sheet)];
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
  $('#marks').innerHTML = cells.map((cell, i) => inCell(i, marksOf(cell, digits[i], place.digits[i]))).join('')
    + inCell(sizeOf(sheet) - 1, $('#verdict').matches('.finished') ? TICK : '');
}

// Shows one cell of the picture, upright and without marks, beside the keypad. A doubtful border needs some of its surroundings.
export function showCloseUp(place, cell, doubtfulParts) {
  const shown = Boolean(place && cell !== null && $('#paper'));
  const margin = doubtfulParts.some((part) => cellsOfPart(part).length > 1) ? 0.35 : 0.04;
  for (const closeUp of document.querySelectorAll('.close-up')) {
    closeUp.toggleAttribute('hidden', !shown);
    closeUp.setAttribute('viewBox', [-margin, -margin, 1 + 2 * margin, 1 + 2 * margin].join(' '));
    if (shown) $('use', closeUp).setAttribute('transform', transformOf(place, cell).inverse());
  }
}
