// A sheet is one puzzle as the player has it. It is plain data, and never changed in place:
//
//   variant           its rules, as variant.js describes them
//   clues, entries    a character for each cell, with 0 for a blank
//   doubts, revealed  names of cells
//   partDoubts        the sums, borders and marks that may have been misread, and the assumptions, as parts.js names them
//   repairs           likewise, those that were repaired to make sense
//   notes             the player's notes, as notes.js describes them. A digit hides those of its cell
//   noteDoubts        names of the cells whose notes may have been misread
//   oddity            what its picture shows of a rule that the product lacks, if anything
//   ruledOut          the candidates that earlier hints have removed, in the form of notes
//   stage, told       how far the present hint has gone, and what it has removed so far
//   unsure            the solution hangs on the doubts
//   draft             the clues are still being typed
//   place             where it lies in its picture, if it has one

import { geometryOf } from './geometry.js';
import { digitsAt, union } from './notes.js';
import { cellsOfPart } from './parts.js';
import { parseVariant } from './variant.js';

const NO_HINTS = { ruledOut: '', stage: '', told: '' };

// Returns a sheet with every field, from one that is fresh from the server.
export const completed = (sheet) => ({ variant: '', partDoubts: [], repairs: [], notes: '', noteDoubts: [], oddity: '', ...NO_HINTS, ...sheet });

export const rulesOf = (sheet) => parseVariant(sheet.variant);
export const placesOf = (sheet) => geometryOf(rulesOf(sheet)).places;
export const hasDigits = (digits) => /[^0]/.test(digits);

const NO_DIGITS = '0'.repeat(parseVariant('').size ** 2);
export const blankSheet = completed({ clues: NO_DIGITS, entries: NO_DIGITS, doubts: [], revealed: [], unsure: false, draft: true });

export function nameOf(sheet, cell) {
  const place = placesOf(sheet)[cell];
  return place && `r${place.row + 1}c${place.column + 1}`;
}

export const doubtfulPartsAt = (sheet, cell) => sheet.partDoubts.filter((part) => cellsOfPart(part).includes(nameOf(sheet, cell)));

// Returns 'clue', 'entry' or nothing.
export function kindAt(sheet, cell) {
  if (sheet.clues[cell] !== '0') return 'clue';
  return sheet.entries[cell] !== '0' ? 'entry' : undefined;
}

// Returns every digit that stands in the grid.
export const written = (sheet) => [...sheet.clues].map((clue, cell) => (clue === '0' ? sheet.entries[cell] : clue)).join('');

// Returns a changed sheet, ready for the next hint. That builds on what has been told, unless it was told of another puzzle.
export function endHint(sheet, before) {
  const same = sheet.clues === before.clues && sheet.variant === before.variant;
  return { ...sheet, ...NO_HINTS, ruledOut: same ? union(before.ruledOut, before.told) : '' };
}

export const reveal = (sheet, cell) => ({ ...sheet, revealed: [...new Set([...sheet.revealed, nameOf(sheet, cell)])] });

// Returns the first cell whose digit differs between two sheets, or else whose notes do, or -1.
export function firstChange(before, after) {
  if (placesOf(before) !== placesOf(after)) return -1;
  const [was, is] = [written(before), [...written(after)]];
  const cell = is.findIndex((digit, i) => digit !== was[i]);
  return cell >= 0 ? cell : is.findIndex((_, i) => digitsAt(before.notes, i) !== digitsAt(after.notes, i));
}
