// A sheet is one puzzle as the player has it. It is plain data, and never changed in place:
//
//   clues, entries    81 characters each, with 0 for a blank
//   doubts, revealed  names of cells
//   notes             the player's notes, as notes.js describes them. A digit hides those of its cell
//   noteDoubts        names of the cells whose notes may have been misread
//   ruledOut          the candidates that earlier hints have removed, in the form of notes
//   stage, told       how far the present hint has gone, and what it has removed so far
//   unsure            the solution hangs on the doubts
//   draft             the clues are still being typed
//   place             where it lies in its picture, if it has one

import { digitsAt, toggled, union, withDigitsAt } from './notes.js';

export const SIZE = 9;
const NO_DIGITS = '0'.repeat(SIZE * SIZE);

const NO_HINTS = { ruledOut: '', stage: '', told: '' };

// Returns a sheet with every field, from one that is stored in version 1 or is fresh from the server.
export const completed = (sheet) => ({ notes: '', noteDoubts: [], ...NO_HINTS, ...sheet });

export const blankSheet = completed({ clues: NO_DIGITS, entries: NO_DIGITS, doubts: [], revealed: [], unsure: false, draft: true });

export const nameOf = (cell) => `r${Math.floor(cell / SIZE) + 1}c${(cell % SIZE) + 1}`;

// Returns 'clue', 'entry' or nothing.
export function kindAt(sheet, cell) {
  if (sheet.clues[cell] !== '0') return 'clue';
  return sheet.entries[cell] !== '0' ? 'entry' : undefined;
}

// Returns every digit that stands in the grid.
export const written = (sheet) => [...sheet.clues].map((clue, cell) => (clue === '0' ? sheet.entries[cell] : clue)).join('');

const replaced = (digits, cell, digit) => digits.slice(0, cell) + digit + digits.slice(cell + 1);

const without = (names, cell) => names.filter((name) => name !== nameOf(cell));

export const confirm = (sheet, cell) => ({ ...sheet, doubts: without(sheet.doubts, cell), noteDoubts: without(sheet.noteDoubts, cell) });

// The player's word on a cell ends any doubt about it, even if the digit stays the same.
export function write(sheet, cell, digit, kind) {
  return {
    ...confirm(sheet, cell),
    clues: replaced(sheet.clues, cell, kind === 'clue' ? digit : '0'),
    entries: replaced(sheet.entries, cell, kind === 'entry' ? digit : '0'),
  };
}

export const toggleNote = (sheet, cell, digit) => ({ ...sheet, notes: toggled(sheet.notes, cell, digit), noteDoubts: without(sheet.noteDoubts, cell) });

const setNotes = (sheet, cell, digits) => ({ ...sheet, notes: withDigitsAt(sheet.notes, cell, digits), noteDoubts: without(sheet.noteDoubts, cell) });

// Erasing takes a cell's digit, or else its notes.
export const erase = (sheet, cell) => write(kindAt(sheet, cell) ? sheet : setNotes(sheet, cell, ''), cell, '0');

// Returns a changed sheet, ready for the next hint. That builds on what has been told, unless it was told of other clues.
export function endHint(sheet, before) {
  return { ...sheet, ...NO_HINTS, ruledOut: sheet.clues === before.clues ? union(before.ruledOut, before.told) : '' };
}

export function switchKind(sheet, cell) {
  return { ...sheet, clues: replaced(sheet.clues, cell, sheet.entries[cell]), entries: replaced(sheet.entries, cell, sheet.clues[cell]) };
}

export const reveal = (sheet, cell) => ({ ...sheet, revealed: [...new Set([...sheet.revealed, nameOf(cell)])] });

// Returns the first cell whose digit differs between two sheets, or else whose notes do, or -1.
export function firstChange(before, after) {
  const [was, is] = [written(before), [...written(after)]];
  const cell = is.findIndex((digit, i) => digit !== was[i]);
  return cell >= 0 ? cell : is.findIndex((_, i) => digitsAt(before.notes, i) !== digitsAt(after.notes, i));
}

// Returns a new reading of a picture, with all that was typed or erased in the one before.
export function keepingEdits(reading, before) {
  const edited = (digit, cell) => digit !== (before.place?.digits[cell] ?? '0');
  const overAClue = (cell) => kindAt(before, cell) === 'entry' && kindAt(reading, cell) === 'clue';
  const keepNotes = (sheet, _, cell) => {
    const notes = digitsAt(before.notes, cell);
    return notes === digitsAt(before.place?.notes ?? '', cell) ? sheet : setNotes(sheet, cell, notes);
  };
  return [...written(before)].reduce(
    (sheet, digit, cell) => (edited(digit, cell) && !overAClue(cell) ? write(sheet, cell, digit, kindAt(before, cell)) : sheet),
    [...NO_DIGITS].reduce(keepNotes, completed({ ...reading, revealed: before.revealed })),
  );
}

// Returns the fields of a link. The clues come last, so that a link which is cut short is refused.
function linkFields(sheet, mode) {
  const fields = {
    mode,
    unsure: sheet.unsure && sheet.doubts.length ? '1' : '',
    doubts: sheet.doubts.join(' '),
    'note-doubts': sheet.noteDoubts.join(' '),
    notes: sheet.notes,
    entries: sheet.entries === NO_DIGITS ? '' : sheet.entries,
    clues: sheet.clues,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

// Returns all that the server needs to answer. A link leaves out what hints and reveals have given away.
export function formFields(sheet, mode) {
  return { ...linkFields(sheet, mode), revealed: sheet.revealed.join(' '), 'ruled-out': sheet.ruledOut, stage: sheet.stage, told: sheet.told };
}

export const linkOf = (sheet, mode) => (sheet.draft ? '/' : `/?${new URLSearchParams(linkFields(sheet, mode))}`);

// Returns the sheet that the server has put into the form.
export function sheetIn(form) {
  const fields = new FormData(form);
  const cells = (name) => fields.get(name)?.split(' ') ?? [];
  const text = (name) => fields.get(name) ?? '';
  if (!fields.has('clues')) return blankSheet;
  return {
    clues: fields.get('clues'),
    entries: fields.get('entries') ?? NO_DIGITS,
    doubts: cells('doubts'),
    revealed: cells('revealed'),
    unsure: fields.has('unsure'),
    notes: text('notes'),
    noteDoubts: cells('note-doubts'),
    ruledOut: text('ruled-out'),
    stage: text('stage'),
    told: text('told'),
  };
}
