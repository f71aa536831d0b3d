// The picture, zoomed to the picked puzzle and marked as the grid is. The marks are copied
// from the grid's cells, so the two cannot disagree.

import { $, fromTemplate } from './dom.js';
import { TICK, cellMarks, transformOf, transformOfMarks, typedMarks, typedNotes } from './marks.js';
import { digitsAt } from './notes.js';
import { cellsOfPart } from './parts.js';
import { placesOf, written } from './sheet.js';

const MARGIN = 0.07; // around the puzzle, as a share of its width

function viewBoxOf(place, picture) {
  const span = (axis) => [Math.min, Math.max].map((extreme) => extreme(...place.mesh.map((point) => point[axis])));
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  const margin = MARGIN * (right - left);
  const [x, y] = [Math.max(left - margin, 0), Math.max(top - margin, 0)];
  return [x, y, Math.min(right + margin, picture.width) - x, Math.min(bottom + margin, picture.height) - y].join(' ');
}

// What the sheet has and the picture lacks was typed.
function marksOf(cell, sheet, index) {
  const shown = { styles: [...cell.classList], written: $('input', cell).value, answer: $('span', cell).textContent };
  const [digit, notes] = [sheet.place.digits[index], digitsAt(sheet.place.notes, index)];
  let typed = written(sheet)[index] === digit ? '' : typedMarks(shown.written, cell.matches('.clue'), digit !== '0');
  if (!shown.written && !shown.answer && digitsAt(sheet.notes, index) !== notes) {
    typed += typedNotes([...$('small', cell).children].map((slot) => slot.textContent), notes !== '');
  }
  return typed + cellMarks(shown, Boolean(cell.closest('.unsure, .open')));
}

// With a place, the picture has its room before it has come.
export function showPhoto(place, picture, sheet, cells) {
  const figure = $('#photo');
  if (!place) return figure.replaceChildren();
  if (!$('#view')) figure.replaceChildren(fromTemplate('photo-view'));
  $('#mark-corners').disabled = !picture;
  if (!picture) return;
  if ($('#paper').picture !== picture) {
    $('#paper').picture = picture;
    $('#marks').classList.toggle('on-dark', Boolean(picture.dark));
    for (const name of ['href', 'width', 'height']) $('#paper').setAttribute(name, picture[name]);
  }
  $('#view').setAttribute('viewBox', viewBoxOf(place, picture));
  const inCell = (cell, marks) => marks && `<g data-at="${cells[cell].dataset.cell}" transform="${transformOfMarks(place, cell)}">${marks}</g>`;
  $('#marks').innerHTML = cells.map((cell, i) => inCell(i, marksOf(cell, sheet, i))).join('')
    + inCell(placesOf(sheet).findLastIndex(({ row }) => row === 0), $('#verdict').matches('.finished') ? TICK : '');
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
