// A sheet is one puzzle as the player has it. It is plain data, and never changed in place:
//
//   variant           its rules, as variant.js describes them
//   clues, entries    a character for each cell, with 0 for a blank
//   doubts, revealed  names of cells
//   partDoubts        the sums and borders that may have been misread, as parts.js names them
//   repairs           likewise, those that were repaired to make sense
//   notes             the player's notes, as notes.js describes them. A digit hides those of its cell
//   noteDoubts        names of the cells whose notes may have been misread
//   ruledOut          the candidates that earlier hints have removed, in the form of notes
//   stage, told       how far the present hint has gone, and what it has removed so far
//   unsure            the solution hangs on the doubts
//   draft             the clues are still being typed
//   place             where it lies in its picture, if it has one

import { digitsAt, toggled, union, withDigitsAt } from './notes.js';
import { cellsOfPart } from './parts.js';
import { parseVariant } from './variant.js';

const NO_HINTS = { ruledOut: '', stage: '', told: '' };

// Returns a sheet with every field, from one that is stored in version 1 or is fresh from the server.
export const completed = (sheet) => ({ variant: '', partDoubts: [], repairs: [], notes: '', noteDoubts: [], ...NO_HINTS, ...sheet });

export const rulesOf = (sheet) => parseVariant(sheet.variant);
export const sizeOf = (sheet) => Math.sqrt(sheet.clues.length);
export const hasDigits = (digits) => /[^0]/.test(digits);

const NO_DIGITS = '0'.repeat(parseVariant('').size ** 2);
export const blankSheet = completed({ clues: NO_DIGITS, entries: NO_DIGITS, doubts: [], revealed: [], unsure: false, draft: true });

export const nameOf = (sheet, cell) => `r${Math.floor(cell / sizeOf(sheet)) + 1}c${(cell % sizeOf(sheet)) + 1}`;

export const doubtfulPartsAt = (sheet, cell) => sheet.partDoubts.filter((part) => cellsOfPart(part).includes(nameOf(sheet, cell)));

// Returns 'clue', 'entry' or nothing.
export function kindAt(sheet, cell) {
  if (sheet.clues[cell] !== '0') return 'clue';
  return sheet.entries[cell] !== '0' ? 'entry' : undefined;
}

// Returns every digit that stands in the grid.
export const written = (sheet) => [...sheet.clues].map((clue, cell) => (clue === '0' ? sheet.entries[cell] : clue)).join('');

const replaced = (digits, cell, digit) => digits.slice(0, cell) + digit + digits.slice(cell + 1);

const without = (sheet, field, cell) => ({ [field]: sheet[field].filter((name) => name !== nameOf(sheet, cell)) });

const confirmDigit = (sheet, cell) => ({ ...sheet, ...without(sheet, 'doubts', cell), ...without(sheet, 'noteDoubts', cell) });

export function confirm(sheet, cell) {
  const parts = doubtfulPartsAt(sheet, cell);
  return { ...confirmDigit(sheet, cell), partDoubts: sheet.partDoubts.filter((part) => !parts.includes(part)) };
}

// The player's word on a cell ends any doubt about its digit, even if that stays the same. It says nothing of a sum or border.
export function write(sheet, cell, digit, kind) {
  return {
    ...confirmDigit(sheet, cell),
    clues: replaced(sheet.clues, cell, kind === 'clue' ? digit : '0'),
    entries: replaced(sheet.entries, cell, kind === 'entry' ? digit : '0'),
  };
}

export const toggleNote = (sheet, cell, digit) => ({ ...sheet, notes: toggled(sheet.notes, cell, digit), ...without(sheet, 'noteDoubts', cell) });

const setNotes = (sheet, cell, digits) => ({ ...sheet, notes: withDigitsAt(sheet.notes, cell, digits), ...without(sheet, 'noteDoubts', cell) });

// Erasing takes a cell's digit, or else its notes.
export const erase = (sheet, cell) => write(kindAt(sheet, cell) ? sheet : setNotes(sheet, cell, ''), cell, '0');

// Returns a changed sheet, ready for the next hint. That builds on what has been told, unless it was told of another puzzle.
export function endHint(sheet, before) {
  const same = sheet.clues === before.clues && sheet.variant === before.variant;
  return { ...sheet, ...NO_HINTS, ruledOut: same ? union(before.ruledOut, before.told) : '' };
}

export function switchKind(sheet, cell) {
  return { ...sheet, clues: replaced(sheet.clues, cell, sheet.entries[cell]), entries: replaced(sheet.entries, cell, sheet.clues[cell]) };
}

export const reveal = (sheet, cell) => ({ ...sheet, revealed: [...new Set([...sheet.revealed, nameOf(sheet, cell)])] });

// Returns the first cell whose digit differs between two sheets, or else whose notes do, or -1.
export function firstChange(before, after) {
  if (sizeOf(before) !== sizeOf(after)) return -1;
  const [was, is] = [written(before), [...written(after)]];
  const cell = is.findIndex((digit, i) => digit !== was[i]);
  return cell >= 0 ? cell : is.findIndex((_, i) => digitsAt(before.notes, i) !== digitsAt(after.notes, i));
}

// Returns a new reading of a picture, with all that was typed or erased in the one before, and any change to its rules.
export function keepingEdits(reading, before) {
  if (sizeOf(reading) !== sizeOf(before)) return completed(reading);
  const { variant, partDoubts, repairs } = before.variant === (before.place?.variant ?? '') ? reading : before;
  const edited = (digit, cell) => digit !== (before.place?.digits[cell] ?? '0');
  const overAClue = (cell) => kindAt(before, cell) === 'entry' && kindAt(reading, cell) === 'clue';
  const keepNotes = (sheet, _, cell) => {
    const notes = digitsAt(before.notes, cell);
    return notes === digitsAt(before.place?.notes ?? '', cell) ? sheet : setNotes(sheet, cell, notes);
  };
  return [...written(before)].reduce(
    (sheet, digit, cell) => (edited(digit, cell) && !overAClue(cell) ? write(sheet, cell, digit, kindAt(before, cell)) : sheet),
    [...reading.clues].reduce(keepNotes, completed({ ...reading, variant, partDoubts, repairs, revealed: before.revealed })),
  );
}

// Returns the fields of a link. The clues come last, so that a link which is cut short is refused.
function linkFields(sheet, mode) {
  const fields = {
    mode,
    unsure: sheet.unsure && sheet.doubts.length + sheet.partDoubts.length ? '1' : '',
    doubts: sheet.doubts.join(' '),
    'part-doubts': sheet.partDoubts.join(' '),
    repairs: sheet.repairs.join(' '),
    'note-doubts': sheet.noteDoubts.join(' '),
    notes: sheet.notes,
    variant: sheet.variant,
    entries: hasDigits(sheet.entries) ? sheet.entries : '',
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
    variant: text('variant'),
    clues: fields.get('clues'),
    entries: fields.get('entries') ?? '0'.repeat(text('clues').length),
    doubts: cells('doubts'),
    partDoubts: cells('part-doubts'),
    repairs: cells('repairs'),
    revealed: cells('revealed'),
    unsure: fields.has('unsure'),
    notes: text('notes'),
    noteDoubts: cells('note-doubts'),
    ruledOut: text('ruled-out'),
    stage: text('stage'),
    told: text('told'),
  };
}
