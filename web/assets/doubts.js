// The row of doubtful cells in the verdict, each as the picture has it and as it was read, to be settled at a glance.

import { $, fromTemplate } from './dom.js';
import { transformOf } from './marks.js';
import { doubtfulPartsAt, rulesOf } from './sheet.js';
import { cageAt } from './variant.js';

function readingOf(sheet, cell, index) {
  const [part] = doubtfulPartsAt(sheet, index);
  if (part) return part.startsWith('sum') ? cageAt(rulesOf(sheet), index)?.sum ?? '?' : '?';
  return $('input', cell).value || $('small', cell).textContent || '–';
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
    if ($('#paper')) $('use', item).setAttribute('transform', transformOf(sheet.place, index).inverse());
  });
}
