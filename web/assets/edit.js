// The one function that changes a sheet. It is a copy of Game.Edit in internal/game/edit.go, which
// explains the actions. Both are held to the cases in internal/game/testdata/edits.json.

import { intersection, toggled, withDigitsAt } from './notes.js';
import { cellsOfPart, kindOfPart } from './parts.js';
import { doubtfulPartsAt, kindAt, nameOf, rulesOf } from './sheet.js';
import { cageAt, formatVariant, withCage } from './variant.js';

const replaced = (digits, cell, digit) => digits.slice(0, cell) + digit + digits.slice(cell + 1);
const without = (list, ...gone) => list.filter((item) => !gone.includes(item));

const withNotes = (sheet, cell, notes) => ({ ...sheet, notes, noteDoubts: without(sheet.noteDoubts, nameOf(sheet, cell)) });

// Returns a sheet with other notes in one cell.
export const withNotesAt = (sheet, cell, digits) => withNotes(sheet, cell, withDigitsAt(sheet.notes, cell, digits));

// Returns a sheet without its doubts about some parts of the rules, and about the cells that were marked for those.
export function withPartsSettled(sheet, isSettled) {
  const doubtful = sheet.partDoubts.filter(isSettled);
  return {
    ...sheet,
    doubts: without(sheet.doubts, ...doubtful.flatMap(cellsOfPart)),
    partDoubts: without(sheet.partDoubts, ...doubtful),
    repairs: sheet.repairs.filter((part) => !isSettled(part)),
  };
}

function write(sheet, { cell, digit, playing }) {
  const [name, kind] = [nameOf(sheet, cell), kindAt(sheet, cell) ?? (playing ? 'entry' : 'clue')];
  return {
    ...(digit !== '0' && sheet.noteDoubts.includes(name) ? withNotesAt(sheet, cell, '') : sheet),
    clues: replaced(sheet.clues, cell, kind === 'clue' ? digit : '0'),
    entries: replaced(sheet.entries, cell, kind === 'entry' ? digit : '0'),
    doubts: without(sheet.doubts, name),
  };
}

function setSum(sheet, { cell, sum }) {
  const rules = rulesOf(sheet);
  const cage = cageAt(rules, cell);
  const isItsSum = (part) => kindOfPart(part) === 'sum' && cage.cells.some((other) => nameOf(sheet, other) === cellsOfPart(part)[0]);
  return { ...withPartsSettled(sheet, isItsSum), variant: formatVariant(withCage(rules, cage, { ...cage, sum })) };
}

const ACTIONS = {
  write,
  erase: (sheet, { cell }) => write(kindAt(sheet, cell) ? sheet : withNotesAt(sheet, cell, ''), { cell, digit: '0' }),
  note: (sheet, { cell, digit }) => withNotes(sheet, cell, toggled(sheet.notes, cell, digit)),
  switch: (sheet, { cell }) => ({ ...sheet, clues: replaced(sheet.clues, cell, sheet.entries[cell]), entries: replaced(sheet.entries, cell, sheet.clues[cell]) }),
  sum: setSum,
  confirm: (sheet, { cell }) => ({
    ...withNotes(sheet, cell, sheet.notes),
    doubts: without(sheet.doubts, nameOf(sheet, cell)),
    partDoubts: without(sheet.partDoubts, ...doubtfulPartsAt(sheet, cell)),
  }),
  'confirm-all': (sheet) => ({ ...sheet, doubts: [], noteDoubts: [], partDoubts: [] }),
  'set-notes': (sheet, { notes }) => ({ ...sheet, notes, noteDoubts: [] }),
  'prune-notes': (sheet, { notes }) => ({ ...sheet, notes: intersection(sheet.notes, notes) }),
};

// An edit is { action, cell, digit, playing, sum, notes }, with a cell's index and a digit's character.
export const edited = (sheet, ...edits) => edits.reduce((before, edit) => ACTIONS[edit.action](before, edit), sheet);
