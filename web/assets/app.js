// The browser holds the game, and the server keeps nothing. This module ties the page's controls
// to the table, on which the game lies. docs/web.md lists the other modules.

import { Bringer } from './bring.js';
import { watchIncoming } from './clipboard.js';
import { $ } from './dom.js';
import { newGame, redo, undo } from './game.js';
import { LiveView } from './live.js';
import { chooseMode, currentMode, modeForNewGame, watchModes } from './modes.js';
import { copyLink, copyText, download } from './share.js';
import { blankSheet, confirm, firstChange, hasDigits, reveal, rulesOf, sheetIn, switchKind, write, written } from './sheet.js';
import { complain, notify } from './status.js';
import { Table } from './table.js';
import { ignoreDoubleTaps } from './taps.js';
import { isWithdrawn, scrollToVerdict } from './verdict.js';

const form = $('#app');
const table = new Table(() => {
  if (table.game.refusal && table.picture) bringer.markCorners();
});
const bringer = new Bringer(table);
const live = new LiveView({ onMode: setMode, onKeep: (...kept) => bringer.kept(...kept) });
const { board, editor } = table;

const blankGame = () => newGame([{ sheet: blankSheet }], modeForNewGame());

// Puts another game on the table, in place of any puzzle that is still on its way.
async function switchTo(game) {
  bringer.lane.stop();
  await table.begin(game);
  $('h1').focus();
}

// A picture without a grid stays in the history, for another try.
const cancelCorners = () => (table.game.refusal ? switchTo(blankGame()) : bringer.stopMarking());

function setMode(mode) {
  chooseMode(mode);
  table.setMode(mode);
}

function editCell(change) {
  table.edit(change(table.sheet, board.selected));
  board.focus();
}

// Takes a step back or forth, and shows where it was.
function retrace(move) {
  const before = table.sheet;
  move(table.puzzle);
  table.update();
  const changed = firstChange(before, table.sheet);
  if (changed >= 0) board.focus(changed);
}

// While a hint is followed, the screen is the hint's and not the keypad's.
async function followHint(change) {
  board.deselect();
  editor.close();
  change();
  await table.answering.done;
  if (board.selected === null) scrollToVerdict();
}

function fillHint({ index, digit, notes }) {
  table.edit({ ...write(table.sheet, Number(index), digit, 'entry'), notes });
}

// The notes are the server's, and must be of the grid as it stands.
async function fillNotes() {
  const { sheet } = table;
  await table.answering.done;
  if (isWithdrawn()) return notify('No notes yet: the grid is not checked.');
  const button = $('[value=notes]');
  if (button && written(table.sheet) === written(sheet)) table.edit({ ...table.sheet, notes: button.dataset.notes, noteDoubts: [] });
}

function useGrid() {
  if (!table.sheet.draft) return table.ask();
  if (!hasDigits(table.sheet.clues) && !rulesOf(table.sheet).cages.length) {
    return complain('The grid has no clues. Type them in, or bring a picture of the puzzle.');
  }
  delete table.game.refusal;
  $('#photo').replaceChildren();
  board.deselect();
  editor.close();
  table.edit({ ...table.sheet, draft: false });
  $('h1').focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function reopen(id) {
  const game = (await table.shelf.games()).find((game) => game.id === id);
  await (game ? switchTo(game) : table.listGames());
}

// A game cannot be brought back, so deleting takes a second tap.
async function remove(button) {
  if (button.classList.toggle('armed')) return button.removeAttribute('aria-label'); // it now asks in words
  await table.shelf.remove(button.closest('li').dataset.game);
  await table.listGames();
  ($('#games .open') ?? $('h1')).focus();
}

// A second press of one of these would act on something that the user has not seen yet.
const deliberate = {
  '[value=confirm]': () => {
    table.edit(confirm(table.sheet, board.selected));
    board.focusDoubt();
  },
  '[value=confirm-all]': () => {
    table.edit({ ...table.sheet, doubts: [], noteDoubts: [], partDoubts: [] });
    $('h1').focus({ preventScroll: true });
  },
  '[value=reveal]': () => editCell(reveal),
  '[value=switch]': () => editCell(switchKind),
  '[value=fill]': ({ dataset }) => followHint(() => fillHint(dataset)),
  '[name=turn]': ({ value }) => followHint(() => table.turn(value)),
  '#unlock': () => {
    board.unlock();
    board.focus();
  },
  '#review': () => {
    editor.close();
    board.focusDoubt();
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
  '[value=read]': () => bringer.text($('#text').value),
  '[value=sample]': () => bringer.sample(),
  '#live-open': () => live.open(),
  '[value=download]': () => download(table),
  '#copy-text': () => copyText(table),
  '#link': () => copyLink(table),
  '#change-rules, #fix-rules': () => editor.open('kind'),
  '.undo': () => retrace(undo),
  '.redo': () => retrace(redo),
  '#retry': () => table.ask(),
  '#mark-corners': () => bringer.markCorners(),
  '#cancel-frame': cancelCorners,
  '#read-frame': () => bringer.readCorners(),
  '[data-pick]': ({ dataset }) => {
    bringer.lane.stop();
    table.pick(Number(dataset.pick));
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
$('#dock').addEventListener('mousedown', (event) => event.target.closest('select') || event.preventDefault());

form.addEventListener('submit', (event) => event.preventDefault());

form.addEventListener('change', ({ target }) => {
  if (target.type !== 'file' || !target.files.length) return;
  bringer.file(target.files[0]);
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
  bringer.lane.stop();
  table.resume(blankGame());
});
addEventListener('focus', () => table.catchUp());
document.addEventListener('visibilitychange', () => table.catchUp());
addEventListener('online', () => $('#retry') && table.ask());

watchModes(setMode);
watchIncoming((file) => bringer.file(file, true), (text) => bringer.text(text, true));
table.resume(newGame([{ sheet: sheetIn(form) }], currentMode()));
