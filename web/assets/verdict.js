// The server's answer on the page: the verdict, the marks in the grid, and the text to share.

import { $, fromTemplate } from './dom.js';
import { patch } from './patch.js';
import { notify } from './status.js';

const REGIONS = ['problem', 'verdict', 'board', 'share'];

let lastHeadline;

export function showAnswer(page) {
  keepingGridStill(() => REGIONS.forEach((id) => patch(document.getElementById(id), page.getElementById(id))));
  // On a phone the verdict is out of sight while the user works on the grid.
  const headline = $('h1').textContent;
  if (lastHeadline && headline !== lastHeadline && $('h1').getBoundingClientRect().top < 0) notify(headline);
  lastHeadline = headline;
}

// Takes back all that the server has said, and puts the page's own words in its place.
export function withdrawAnswer({ kicker = '', headline, detail = '', retry = false }) {
  keepingGridStill(() => {
    $('#verdict').className = 'waiting';
    $('.kicker').textContent = kicker;
    $('h1').textContent = headline;
    $('.detail').textContent = detail;
    $('#verdict .actions').replaceChildren(...(retry ? [fromTemplate('retry-button')] : []));
  });
  document.querySelectorAll('.grid .cell').forEach(clearAnswer);
  $('#as-text')?.replaceChildren();
}

export const isWithdrawn = () => $('#verdict').matches('.waiting');

export function clearAnswer(cell) {
  cell.classList.remove('solved', 'mistake', 'clash', 'next', 'reason');
  cell.dataset.about = '';
  $('span', cell).textContent = '';
  $('input', cell).ariaLabel = cell.dataset.place;
}

// Keeps a change above the grid from moving it under the user's finger.
function keepingGridStill(change) {
  const top = () => $('.grid').getBoundingClientRect().top;
  const before = top();
  change();
  if ($('#board .selected')) scrollBy(0, top() - before);
}
