// The row of doubtful cells in the verdict, each as the picture has it and as it was read, to be settled at a glance.

import { $, fromTemplate } from './dom.js';
import { indexOfName } from './geometry.js';
import { transformOf } from './marks.js';
import { cellsOfPart } from './parts.js';
import { doubtfulPartsAt, placesOf, rulesOf } from './sheet.js';
import { cageAt } from './variant.js';

function readingOf(sheet, cell, index) {
  const [part] = doubtfulPartsAt(sheet, index);
  if (part) return part.startsWith('sum') ? cageAt(rulesOf(sheet), index)?.sum ?? '?' : '?';
  return $('input', cell).value || $('small', cell).textContent || '–';
}

// A doubt about what lies between two cells is shown from there.
function closeUpOf(sheet, index) {
  const [part = ''] = doubtfulPartsAt(sheet, index);
  const [from, to = from] = cellsOfPart(part).map((name) => placesOf(sheet)[indexOfName(rulesOf(sheet), name)]);
  const shift = (axis) => (from ? (from[axis] + to[axis]) / 2 - placesOf(sheet)[index][axis] : 0);
  return transformOf(sheet.place, index).translate(shift('column'), shift('row'));
}

export function showDoubts(sheet, cells) {
  const doubtful = $('#review') ? cells.flatMap((cell, i) => (cell.matches('.doubt, .note-doubt') ? [i] : [])) : [];
  const list = $('#doubts');
  while (list.children.length > doubtful.length) list.lastElementChild.remove();
  doubtful.forEach((index, i) => {
    const item = list.children[i] ?? list.appendChild(fromTemplate('doubt-item').firstElementChild);
    const cell = cells[index];
    item.dataset.index = index;
    item.ariaLabel = `${cell.dataset.place}. ${cell.dataset.about}`;
    $('strong', item).textContent = readingOf(sheet, cell, index);
    $('small', item).textContent = cell.dataset.cell;
    $('svg', item).toggleAttribute('hidden', !$('#paper'));
    if ($('#paper')) $('use', item).setAttribute('transform', closeUpOf(sheet, index).inverse());
  });
}
