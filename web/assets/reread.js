// What becomes of a puzzle when its picture is read again, between corners that the user has marked.

import { edited, withNotesAt } from './edit.js';
import { cornersOf } from './marks.js';
import { digitsAt } from './notes.js';
import { completed, kindAt, nameOf, placesOf, written } from './sheet.js';

// Returns whether two places show one grid, however badly the earlier was fitted. With none before, any does.
export function isSameGrid(place, before) {
  if (!before) return true;
  const middleOf = (corners) => [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
  const distance = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);
  const quads = [place, before].map(cornersOf);
  return distance(...quads.map(middleOf)) < Math.max(...quads.map(([first, second]) => distance(first, second))) / 2;
}

// Returns a new reading with all that the user did to the one before: digits and notes, clues made entries, other rules, and confirmations.
export function keepingEdits(reading, { sheet: before, past }) {
  if (placesOf(reading) !== placesOf(before)) return completed(reading);
  const { variant, partDoubts, repairs } = before.variant === (before.place?.variant ?? '') ? reading : before;
  const asRead = past.find(({ place }) => String(place?.mesh) === String(before.place?.mesh)) ?? before;
  let sheet = completed({ ...reading, variant, partDoubts, repairs });
  [...written(before)].forEach((digit, cell) => {
    const [notes, playing] = [digitsAt(before.notes, cell), kindAt(before, cell) === 'entry'];
    const isSettled = (doubts) => [asRead, ...past].some((earlier) => earlier[doubts].includes(nameOf(before, cell))) && !before[doubts].includes(nameOf(before, cell));
    if (notes !== digitsAt(before.place?.notes ?? '', cell) || isSettled('noteDoubts')) sheet = withNotesAt(sheet, cell, notes);
    const isTyped = digit !== (before.place?.digits[cell] ?? '0');
    if (isTyped ? !(playing && kindAt(reading, cell) === 'clue') : isSettled('doubts') || kindAt(asRead, cell) !== kindAt(before, cell)) {
      sheet = edited(sheet, { action: 'write', cell, digit: '0' }, { action: 'write', cell, digit, playing });
    }
  });
  const isConfirmed = (part) => variant === before.variant && !before.partDoubts.includes(part) && past.some((earlier) => earlier.partDoubts.includes(part));
  return { ...sheet, partDoubts: sheet.partDoubts.filter((part) => !isConfirmed(part)) };
}
