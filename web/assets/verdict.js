// The server's answer on the page: the verdict, the marks in the grid, and the text to share.

import { $, fromTemplate } from './dom.js';
import { patch } from './patch.js';
import { notify } from './status.js';

const REGIONS = ['problem', 'verdict', 'board', 'share'];

let lastHeadline;
let pressed; // the value of the verdict's button that had the focus when it was withdrawn

export function showAnswer(page) {
  keepingGridStill(() => REGIONS.forEach((id) => patch(document.getElementById(id), page.getElementById(id))));
  if (pressed && document.activeElement === $('h1')) $(`#verdict [value="${pressed}"]`)?.focus({ preventScroll: true });
  pressed = undefined;
  // On a phone the verdict is out of sight while the user works on the grid. A fault in the rules shows beside the editor.
  const headline = $('h1').textContent;
  if (lastHeadline && !$('#rules-fault').textContent && headline !== lastHeadline && $('h1').getBoundingClientRect().top < 0) notify(headline);
  lastHeadline = headline;
}

// Shows the rules of a page that has no answer.
export function showLayout(page) {
  keepingGridStill(() => ['kind', 'outline', 'rules-fault'].forEach((id) => patch(document.getElementById(id), page.getElementById(id))));
}

// Takes back all that the server has said, and puts the page's own words in its place.
export function withdrawAnswer({ kicker = '', headline, detail = '', retry = false }) {
  if ($('#verdict .actions').contains(document.activeElement)) {
    pressed = document.activeElement.value;
    $('h1').focus({ preventScroll: true });
  }
  keepingGridStill(() => {
    $('#verdict').className = 'waiting';
    for (const part of ['#diagram', '#teaching']) $(part).replaceChildren();
    $('.kicker').textContent = kicker;
    $('h1').textContent = headline;
    $('.detail').textContent = detail;
    $('#verdict .actions').replaceChildren(...(retry ? [fromTemplate('retry-button')] : []));
  });
  document.querySelectorAll('.grid .cell').forEach(clearAnswer);
  $('#as-text')?.replaceChildren();
}

// Brings a new stage of a hint to the top of the screen, unless all of it is in sight already.
export function scrollToVerdict() {
  const { top, bottom } = $('#verdict').getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) $('#verdict').scrollIntoView();
  notify(''); // a headline that was out of sight would now cover the picture
  if (document.activeElement === document.body) $('h1').focus({ preventScroll: true }); // its button has gone
}

export const isWithdrawn = () => $('#verdict').matches('.waiting');

export function clearAnswer(cell) {
  cell.classList.remove('solved', 'mistake', 'clash', 'wrong-notes', 'next', 'reason');
  cell.dataset.about = '';
  $('span', cell).textContent = '';
  $('input', cell).ariaLabel = `${cell.dataset.place}. ${cell.dataset.groups}`;
}

// Keeps a change above the grid from moving it under the user's finger.
function keepingGridStill(change) {
  const top = () => $('.grid').getBoundingClientRect().top;
  const before = top();
  change();
  if ($('#board .selected, #editor:not([hidden])')) scrollBy(0, top() - before);
}
