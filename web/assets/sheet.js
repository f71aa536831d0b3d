// A sheet is one puzzle as the player has it. It is plain data, and never changed in place:
//
//   clues, entries    81 characters each, with 0 for a blank
//   doubts, revealed  names of cells
//   unsure            the solution hangs on the doubts
//   draft             the clues are still being typed
//   place             where it lies in its picture, if it has one

export const SIZE = 9;
const NO_DIGITS = '0'.repeat(SIZE * SIZE);

export const blankSheet = { clues: NO_DIGITS, entries: NO_DIGITS, doubts: [], revealed: [], unsure: false, draft: true };

export const nameOf = (cell) => `r${Math.floor(cell / SIZE) + 1}c${(cell % SIZE) + 1}`;

// Returns 'clue', 'entry' or nothing.
export function kindAt(sheet, cell) {
  if (sheet.clues[cell] !== '0') return 'clue';
  return sheet.entries[cell] !== '0' ? 'entry' : undefined;
}

// Returns every digit that stands in the grid.
export const written = (sheet) => [...sheet.clues].map((clue, cell) => (clue === '0' ? sheet.entries[cell] : clue)).join('');

const replaced = (digits, cell, digit) => digits.slice(0, cell) + digit + digits.slice(cell + 1);

export const confirm = (sheet, cell) => ({ ...sheet, doubts: sheet.doubts.filter((name) => name !== nameOf(cell)) });

// The player's word on a cell ends any doubt about it, even if the digit stays the same.
export function write(sheet, cell, digit, kind) {
  return {
    ...confirm(sheet, cell),
    clues: replaced(sheet.clues, cell, kind === 'clue' ? digit : '0'),
    entries: replaced(sheet.entries, cell, kind === 'entry' ? digit : '0'),
  };
}

export function switchKind(sheet, cell) {
  return { ...sheet, clues: replaced(sheet.clues, cell, sheet.entries[cell]), entries: replaced(sheet.entries, cell, sheet.clues[cell]) };
}

export const reveal = (sheet, cell) => ({ ...sheet, revealed: [...new Set([...sheet.revealed, nameOf(cell)])] });

// Returns a new reading of a picture, with all that was typed or erased in the one before.
export function keepingEdits(reading, before) {
  const edited = (digit, cell) => digit !== (before.place?.digits[cell] ?? '0');
  const overAClue = (cell) => kindAt(before, cell) === 'entry' && kindAt(reading, cell) === 'clue';
  return [...written(before)].reduce(
    (sheet, digit, cell) => (edited(digit, cell) && !overAClue(cell) ? write(sheet, cell, digit, kindAt(before, cell)) : sheet),
    { ...reading, revealed: before.revealed },
  );
}

// Returns the fields of a link. The clues come last, so that a link which is cut short is refused.
export function linkFields(sheet, mode) {
  const fields = {
    mode,
    unsure: sheet.unsure && sheet.doubts.length ? '1' : '',
    doubts: sheet.doubts.join(' '),
    entries: sheet.entries === NO_DIGITS ? '' : sheet.entries,
    clues: sheet.clues,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

export const linkOf = (sheet, mode) => (sheet.draft ? '/' : `/?${new URLSearchParams(linkFields(sheet, mode))}`);

// Returns the sheet that the server has put into the form.
export function sheetIn(form) {
  const fields = new FormData(form);
  const cells = (name) => fields.get(name)?.split(' ') ?? [];
  if (!fields.has('clues')) return blankSheet;
  return {
    clues: fields.get('clues'),
    entries: fields.get('entries') ?? NO_DIGITS,
    doubts: cells('doubts'),
    revealed: cells('revealed'),
    unsure: fields.has('unsure'),
  };
}
