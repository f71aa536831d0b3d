// What becomes of a sheet when the user changes its rules.

import { withPartsSettled } from './edit.js';
import { geometryOf, indexOfName } from './geometry.js';
import { digitsAt } from './notes.js';
import { valueOfPart } from './parts.js';
import { completed, rulesOf } from './sheet.js';
import { DIGITS, formatVariant, range } from './variant.js';

export function withRules(sheet, rules) {
  const [before, variant] = [rulesOf(sheet), formatVariant(rules)];
  if (geometryOf(rules) !== geometryOf(before)) return { ...resized(sheet, before, rules), variant };
  return { ...withPartsSettled(sheet, (part) => valueOfPart(part, rules) !== valueOfPart(part, before)), variant };
}

// Digits, notes and doubts keep their row and column, if the new grids have room for them.
function resized(sheet, before, rules) {
  const [{ size }, was, is] = [rules, geometryOf(before), geometryOf(rules)];
  const sources = is.places.map(({ row, column }) => was.indexOf(row, column));
  const fitting = (digits = '') => [...digits].filter((digit) => DIGITS.slice(0, size).includes(digit)).join('');
  const moved = (digits) => sources.map((cell) => fitting(digits[cell]) || '0').join('');
  const inside = (names) => names.filter((name) => indexOfName(rules, name) >= 0);
  const at = rules.grids ? is.places.map(({ row, column }) => row * is.span + column) : undefined;
  return completed({
    clues: moved(sheet.clues),
    entries: moved(sheet.entries),
    notes: sources.map((cell) => fitting(digitsAt(sheet.notes, cell))).join('-').replace(/-+$/, ''),
    doubts: inside(sheet.doubts),
    noteDoubts: inside(sheet.noteDoubts),
    revealed: [],
    unsure: sheet.unsure,
    draft: sheet.draft,
    place: sheet.place && { ...sheet.place, mesh: divided(sheet.place.mesh, was.span, is.span), at, digits: '0'.repeat(sources.length), notes: '', lettered: '' },
  });
}

// Returns the crossings of the same area of a picture, cut into another number of cells.
function divided(mesh, was, size) {
  const between = (at, pointAt) => {
    const first = Math.min(Math.floor(at), was - 1);
    return pointAt(first).map((start, axis) => start + (at - first) * (pointAt(first + 1)[axis] - start));
  };
  const lines = range(size + 1).map((line) => (line * was) / size);
  return lines.flatMap((y) => lines.map((x) => between(y, (row) => between(x, (column) => mesh[row * (was + 1) + column]))));
}
