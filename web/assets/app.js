// The browser holds the game, and the server keeps nothing. This module ties the page's controls
// to the session, which holds the game on show. docs/contributing.md lists the other modules.

import { exportGames, importGames } from './archive.js';
import { watchIncoming } from './clipboard.js';
import { withRules } from './change-rules.js';
import { $ } from './dom.js';
import { withPartsSettled } from './edit.js';
import { newGame, redo, undo } from './game.js';
import { Importer } from './importer.js';
import { sheetIn } from './link.js';
import { LiveView } from './live.js';
import { chooseMode, currentMode, modeForNewGame, watchModes } from './modes.js';
import { Session } from './session.js';
import { copyLink, copyText, download, saveAs } from './share.js';
import { blankSheet, firstChange, hasDigits, reveal, rulesOf, written } from './sheet.js';
import { TaskSlot, complain, notify } from './status.js';
import { ignoreDoubleTaps } from './taps.js';
import { parseVariant } from './variant.js';
import { isWithdrawn } from './verdict.js';
import { zoomNext } from './zoom.js';

const form = $('#app');
const session = new Session(() => {
  if (session.game.refusal && session.picture) importer.markCorners();
});
const importer = new Importer(session);
const live = new LiveView({ onMode: setMode, onKeep: (...kept) => importer.kept(...kept) });
const { board, editor } = session;
const archiving = new TaskSlot();

const blankGame = () => newGame([{ sheet: blankSheet }], modeForNewGame());

// Shows another game, in place of any puzzle that is still on its way.
async function switchTo(game) {
  importer.reading.stop();
  await session.begin(game);
  $('h1').focus();
}

// A picture without a grid stays in the history, for another try.
const cancelCorners = () => (session.game.refusal ? switchTo(blankGame()) : importer.stopMarking());

function setMode(mode) {
  chooseMode(mode);
  session.setMode(mode);
}

// Takes a step back or forth, and shows where it was.
function retrace(move) {
  const before = session.sheet;
  move(session.puzzle);
  session.update();
  const changed = firstChange(before, session.sheet);
  if (changed >= 0) board.focus(changed);
}

// While a hint is followed, the screen is the hint's and not the keypad's.
async function followHint(change) {
  board.deselect();
  editor.close();
  change();
  await session.answering.done;
  if (document.activeElement === document.body) $('h1').focus({ preventScroll: true }); // its button has gone
}

function fillHint({ index, digit, notes }) {
  session.edit({ action: 'write', cell: Number(index), digit, playing: true }, { action: 'prune-notes', notes });
}

// The notes are the server's, and must be of the grid as it stands.
async function fillNotes() {
  const { sheet } = session;
  await session.answering.done;
  if (isWithdrawn()) return notify('No notes yet: the grid is not checked.');
  const button = $('[value=notes]');
  if (button && written(session.sheet) === written(sheet)) session.edit({ action: 'set-notes', notes: button.dataset.notes });
}

function useGrid() {
  if (!session.sheet.draft) return session.ask();
  if (!hasDigits(session.sheet.clues) && !rulesOf(session.sheet).cages.length && !rulesOf(session.sheet).marks.length) {
    return complain('The grid has no clues. Type them in, or bring a picture of the puzzle.');
  }
  delete session.game.refusal;
  $('#problem').replaceChildren();
  $('#photo').replaceChildren();
  board.deselect();
  editor.close();
  session.replaceSheet({ ...session.sheet, draft: false });
  $('h1').focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function reopen(id) {
  const game = await session.store.game(id);
  await (game ? switchTo(game) : session.listGames());
}

// A game cannot be brought back, so deleting takes a second tap.
async function remove(button) {
  if (button.classList.toggle('armed')) return button.removeAttribute('aria-label'); // it now asks in words
  await session.store.remove(button.closest('li').dataset.game);
  await session.listGames();
  ($('#games .open') ?? $('h1')).focus();
}

async function takeGames(file) {
  $('#imported').textContent = await importGames(session.store, file);
  await session.listGames();
}

// A second press of one of these would act on something that the user has not seen yet.
const deliberate = {
  '[value=confirm]': () => {
    editor.close();
    session.edit({ action: 'confirm', cell: board.selected });
    board.focusDoubt();
  },
  '[value=confirm-all]': () => {
    editor.close();
    session.edit({ action: 'confirm-all' });
    $('h1').focus({ preventScroll: true });
  },
  '[value=reveal]': () => {
    session.replaceSheet(reveal(session.sheet, board.selected));
    board.focus();
  },
  '[value=switch]': () => {
    session.edit({ action: 'switch', cell: board.selected });
    board.focus();
  },
  '[value=fill]': ({ dataset }) => followHint(() => fillHint(dataset)),
  '[name=turn]': ({ value }) => followHint(() => session.turn(value)),
  '#leave-lesson': () => followHint(() => session.turn('0')),
  '#unlock': () => {
    board.unlock();
    board.focus();
  },
  '#review': () => {
    editor.close();
    board.focusDoubt();
  },
  '#question button': ({ dataset }) => {
    session.replaceSheet(withPartsSettled(withRules(session.sheet, parseVariant(dataset.variant)), (part) => part === dataset.part));
    $('h1').focus({ preventScroll: true });
  },
  '#change-part': () => editor.openAt(board.selected),
  '[data-mode]': ({ dataset }) => {
    setMode(dataset.mode);
    $('h1').focus();
  },
  '#games .delete': remove,
  '#games .open': (button) => reopen(button.closest('li').dataset.game),
};

const immediate = {
  '[value=update]': useGrid,
  '[value=notes]': fillNotes,
  '[value=read]': () => importer.text($('#text').value),
  '[value=sample]': () => importer.sample(),
  '#live-open': () => live.open(),
  '[value=download]': () => download(session),
  '#copy-text': () => copyText(session),
  '#link': () => copyLink(session),
  '#change-rules, #fix-rules': () => editor.open('kind'),
  '.undo': () => retrace(undo),
  '.redo': () => retrace(redo),
  '.doubt-item': ({ dataset }) => board.focus(Number(dataset.index)),
  '#zoom-grid': () => zoomNext('grid', $('#board .window'), [board.cells[board.selected ?? 0]]),
  '#zoom-photo': () => zoomNext('photo', $('#photo .window'), [$('#view')]),
  '#zoom-frame': () => zoomNext('photo', $('#photo .window'), [...document.querySelectorAll('.handle')]),
  '#to-games': () => $('#games-title').focus(),
  '#export': () => archiving.run(async () => saveAs('sudokuscan-games.jsonl', await exportGames(session.store))),
  '#retry': () => session.ask(),
  '#mark-corners': () => importer.markCorners(),
  '#cancel-frame': cancelCorners,
  '#read-frame': () => importer.readCorners(),
  '[data-pick]': ({ dataset }) => {
    importer.reading.stop();
    session.pick(Number(dataset.pick));
  },
  '.restart, .wordmark': () => switchTo(blankGame()),
};

ignoreDoubleTaps(Object.keys(deliberate).join());

form.addEventListener('click', (event) => {
  for (const [selector, handle] of Object.entries({ ...deliberate, ...immediate })) {
    const control = event.target.closest(selector);
    if (!control || (control.href && (event.ctrlKey || event.metaKey))) continue;
    event.preventDefault();
    return handle(control);
  }
});

// A press beside the keys, or on one, must not take the focus from the selected cell.
$('#dock').addEventListener('mousedown', (event) => event.target.closest('select, label') || event.preventDefault());

form.addEventListener('submit', (event) => event.preventDefault());

form.addEventListener('change', ({ target }) => {
  if (target.type !== 'file' || !target.files.length) return;
  if (target.id === 'import') archiving.run(() => takeGames(target.files[0]));
  else importer.file(target.files[0]);
  target.value = ''; // so that the same file can be chosen again
});

addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if (key === 'escape' && $('#frame')) return cancelCorners();
  if (key === 'escape') return editor.close();
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || event.target.nodeName === 'TEXTAREA') return;
  event.preventDefault();
  retrace(key === 'y' || event.shiftKey ? redo : undo);
});

addEventListener('popstate', () => {
  importer.reading.stop();
  session.resume(blankGame());
});
addEventListener('focus', () => session.catchUp());
document.addEventListener('visibilitychange', () => session.catchUp());
addEventListener('online', () => $('#retry') && session.ask());

history.scrollRestoration = 'manual'; // the browser would jump, once the page had grown long enough
watchModes(setMode);
watchIncoming((file) => importer.file(file, true), (text) => importer.text(text, true));
session.resume(newGame([{ sheet: sheetIn(new FormData(form)) }], currentMode()));
