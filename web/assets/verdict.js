// The server's answer on the page: the verdict, the marks in the grid, and the text to share.

import { $, fromTemplate } from './dom.js';
import { patch } from './patch.js';
import { notify } from './status.js';

const REGIONS = ['problem', 'verdict', 'board', 'share'];

let lastHeadline;
let pressed; // the value of the verdict's button that had the focus when it was withdrawn

// Sets the verdict's room by what a game may come to say there. Only the user's own choice changes that.
export function makeRoom(mode, { doubts, partDoubts, noteDoubts }) {
  $('#app').classList.toggle('roomy', mode === 'hint' || doubts.length + partDoubts.length + noteDoubts.length > 0);
  $('#app').style.minHeight = '';
}

// A page that got shorter could scroll, and so move the grid.
function keepPageLong() {
  $('#app').style.minHeight = $('#board .selected') ? `${$('#app').getBoundingClientRect().height}px` : '';
}

function patchFrom(page, ids) {
  keepPageLong();
  for (const id of ids) patch(document.getElementById(id), page.getElementById(id));
}

export function showAnswer(page) {
  patchFrom(page, REGIONS);
  if (pressed && document.activeElement === $('h1')) $(`#verdict [value="${pressed}"]`)?.focus({ preventScroll: true });
  pressed = undefined;
  // On a phone the verdict is out of sight while the user works on the grid. A fault in the rules shows beside the editor.
  const headline = $('h1').textContent;
  if (lastHeadline && !$('#rules-fault').textContent && headline !== lastHeadline && $('h1').getBoundingClientRect().top < 0) notify(headline);
  lastHeadline = headline;
}

// Shows the rules of a page that has no answer.
export function showLayout(page) {
  patchFrom(page, ['kind', 'grids', 'outline', 'statements', 'rules-fault']);
}

// Takes back all that the server has said, and puts the page's own words in its place.
export function withdrawAnswer({ kicker = '', headline, detail = '', retry = false, tone = '' }) {
  if ($('#verdict .actions').contains(document.activeElement)) {
    pressed = document.activeElement.value;
    $('h1').focus({ preventScroll: true });
  }
  keepPageLong();
  $('#verdict').className = tone || 'waiting';
  for (const part of ['#diagram', '#teaching']) $(part).replaceChildren();
  $('.kicker').textContent = kicker;
  $('h1').textContent = headline;
  $('.detail').textContent = detail;
  $('#verdict .actions').replaceChildren(...(retry ? [fromTemplate('retry-button')] : []));
  document.querySelectorAll('.grid .cell').forEach(clearAnswer);
  $('#as-text')?.replaceChildren();
}

export const isWithdrawn = () => $('#verdict').matches('.waiting');

export function clearAnswer(cell) {
  cell.classList.remove('solved', 'mistake', 'clash', 'wrong-notes', 'next', 'reason');
  cell.dataset.about = '';
  $('span', cell).textContent = '';
  $('input', cell).ariaLabel = `${cell.dataset.place}. ${cell.dataset.groups}`;
}
