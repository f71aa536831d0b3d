// The server renders every state of the page, and the form holds all of that state but the
// picture. This module keeps the picture, posts the form, and patches the reply into place.

import { Board } from './board.js';
import { copy, watchIncoming } from './clipboard.js';
import { Corners } from './corners.js';
import { patch } from './patch.js';
import { post } from './post.js';
import { shrink } from './shrink.js';

const ANSWER = ['problem', 'verdict', 'board', 'share'];
const EVERYTHING = [...ANSWER, 'picker', 'photo', 'crops'];

const $ = (selector) => document.querySelector(selector);
const form = $('#app');
const board = new Board($('#board'), () => revise('update'));

let source = {}; // the fields that brought the puzzle on show: image or text, corners and pick
let corners; // the handles, while the user is marking the grid
let noticeTimer;
let running = new AbortController();
let lastTask;

// Runs a task in place of the one before it, whose reply would be out of date.
async function run(task) {
  running.abort();
  running = new AbortController();
  lastTask = task;
  const { signal } = running;
  form.ariaBusy = 'true';
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted) complain(error.message);
  }
  if (signal.aborted) return;
  form.ariaBusy = null;
  $('#progress').hidden = true;
}

function complain(sentence) {
  $('#problem').textContent = sentence;
  $('#problem').scrollIntoView({ block: 'nearest' });
}

function progress(label, fraction) {
  $('#progress').hidden = false;
  $('#progress span').textContent = label;
  if (fraction === undefined) $('progress').removeAttribute('value');
  else $('progress').value = fraction;
}

function notify(words) {
  $('#notice').textContent = words;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $('#notice').replaceChildren(), 2000);
}

function showUpload(fraction) {
  if (fraction < 1) progress('Sending…', fraction);
  else progress('Reading the puzzle…');
}

function formWith(fields) {
  const data = new FormData(form);
  data.delete('image');
  data.delete('text');
  for (const [name, value] of Object.entries(fields)) data.set(name, value);
  return data;
}

// Shows parts of a reply. A reply that is only an error leaves the user's work as it is.
async function show(reply, regions) {
  const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
  const problem = page.querySelector('#problem').textContent;
  if (problem) throw new Error(problem);
  for (const id of regions) patch(document.getElementById(id), page.getElementById(id));
  board.refresh();
  history.replaceState(null, '', $('#link')?.href ?? '/'); // a reload keeps the puzzle
}

// On a phone the verdict is out of sight while the user works on the grid. A new one is
// announced, and is kept from moving the grid under the user's finger.
async function showInPlace(reply) {
  const top = (selector) => $(selector).getBoundingClientRect().top;
  const [headline, gridTop] = [$('h1').textContent, top('.grid')];
  await show(reply, ANSWER);
  if (top('h1') >= 0) return;
  scrollBy(0, top('.grid') - gridTop);
  if ($('h1').textContent !== headline) notify($('h1').textContent);
}

function startAtTop() {
  $('h1').focus({ preventScroll: true });
  scrollTo(0, 0);
}

// Brings a new puzzle onto the page.
async function read(fields, signal, action = 'read') {
  if (fields.image?.size > Number(form.dataset.maxUpload)) {
    throw new Error(`That file is over ${form.dataset.maxUpload >> 20} MiB. Choose a smaller one.`);
  }
  await show(await post(formWith({ ...fields, do: action }), signal, showUpload), EVERYTHING);
  source = fields;
  corners = $('#frame') && new Corners($('#frame'), fields.corners);
  board.select(null);
  startAtTop();
}

function readFile(file) {
  run(async (signal) => {
    progress('Preparing the picture…');
    await read({ image: await shrink(file) }, signal);
  });
}

function readText(text) {
  $('#text').value = text;
  $('#paste').open = true;
  run((signal) => read({ text }, signal));
}

// The grid is answered first and alone, which takes no upload. The picture follows.
function revise(action) {
  run(async (signal) => {
    const wasFresh = board.fresh;
    if (wasFresh) source = {};
    const reply = await post(formWith({ do: action, at: board.selectedName }), signal);
    if (wasFresh) await show(reply, EVERYTHING).then(startAtTop);
    else await showInPlace(reply);
    if (action === 'confirm') board.selectDoubt();
    if ($('#photo > img')) await show(await post(formWith({ ...source, do: 'redraw' }), signal), ['photo']);
  });
}

async function download(signal) {
  const picture = $('#photo > img') ? source : {};
  const reply = await post(formWith({ ...picture, do: 'download' }), signal, () => progress('Drawing…'));
  if (!reply.type.startsWith('image/')) return show(reply, []);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(reply);
  link.download = reply.type === 'image/png' ? 'sudoku.png' : 'sudoku.jpg';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function readSample(signal) {
  const sample = await fetch('/assets/sample.jpg', { signal });
  await read({ image: await sample.blob() }, signal);
}

const submissions = {
  read: () => readText($('#text').value),
  sample: () => run(readSample),
  frame: () => run((signal) => read(source, signal, 'frame')),
  download: () => run(download),
};

const clicks = {
  '#review': () => board.selectDoubt(),
  '#read-frame': () => run((signal) => read({ image: source.image, corners: corners.toString() }, signal)),
  '#copy-text': async () => notify(await copy($('#as-text').textContent)),
  '#link': async (link) => notify(await copy(link.href)),
  '[data-pick]': (link) => {
    if (!source.image && !source.text) location.href = link.href;
    else run((signal) => read({ ...source, pick: link.dataset.pick }, signal));
  },
};

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const action = event.submitter.value;
  (submissions[action] ?? revise)(action);
});

form.addEventListener('click', (event) => {
  for (const [selector, handle] of Object.entries(clicks)) {
    const control = event.target.closest(selector);
    if (!control) continue;
    event.preventDefault();
    handle(control);
  }
});

form.addEventListener('change', ({ target }) => {
  if (target.type === 'file' && target.files.length) {
    readFile(target.files[0]);
    target.value = ''; // so that the same file can be chosen again
  } else if (target.name === 'mode') {
    document.cookie = `mode=${target.value}; path=/; max-age=31536000; samesite=lax`;
    if (!$('#progress').hidden) run(lastTask); // or the reply on its way could give the solution away
    else if (!board.fresh) revise('update');
  }
});

watchIncoming(readFile, readText);
