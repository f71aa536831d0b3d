// What the live view shows over and under the camera's picture.

import { $ } from './dom.js';
import { TICK, cellMarks, cornersOf, sideOf, transformOfMarks } from './marks.js';

const TIPS = {
  aim: { headline: 'Point at a Sudoku' },
  whole_grid: { headline: 'Show the whole grid' },
  closer: { headline: 'Move closer' },
  light: { headline: 'Find more light' },
  glare: { headline: 'Tilt it out of the glare' },
  steady: { headline: 'Hold steady' },
  check: { headline: 'Not certain yet', detail: 'Try another angle, or press Keep to see which cells to check.' },
};

const [dialog, still, marks, outline] = ['#live', '#live canvas', '#live .marks', '#live-outline'].map((selector) => $(selector));

let drawn; // the markup of the marks, which are only moved while it stays the same

// Takes away the outline and the answer, and says some words in their place.
export function showWords(words) {
  dialog.classList.remove('solved');
  still.hidden = true;
  outline.removeAttribute('points');
  draw('');
  say(words);
}

// Shows the server's reply to the frame on a canvas.
export function showReply({ mesh, tip, reason, answer, keep }, frame) {
  $('#live-stage svg').setAttribute('viewBox', `0 0 ${frame.width} ${frame.height}`);
  if (answer) showAnswer(answer, { mesh }, frame, keep.dark);
  else showWords(reason ?? TIPS[tip] ?? TIPS.aim);
  if (mesh) outline.setAttribute('points', cornersOf({ mesh }).join(' '));
}

// The video has moved on since the frame was sent, so the marks are drawn on the frame itself.
function showAnswer(answer, place, frame, dark) {
  dialog.classList.add('solved');
  Object.assign(still, { width: frame.width, height: frame.height, hidden: false }).getContext('2d').drawImage(frame, 0, 0);
  const inCell = (cell, markup) => markup && `<g data-index="${cell}">${markup}</g>`;
  draw(answer.marks.map((mark) => inCell(mark.cell, cellMarks(mark))).join('') + (answer.finished ? inCell(sideOf(place) - 1, TICK) : ''));
  marks.classList.toggle('on-dark', dark);
  for (const group of marks.children) group.setAttribute('transform', transformOfMarks(place, Number(group.dataset.index)));
  say(answer);
}

function draw(markup) {
  if (markup !== drawn) marks.innerHTML = markup;
  drawn = markup;
}

// A screen reader would speak again if the same words were written again.
function say(words) {
  for (const part of $('#live-status').children) {
    const text = words[part.className] ?? '';
    if (part.textContent !== text) part.textContent = text;
  }
}
