// Some digits for each cell, as a sheet holds its notes and the candidates that hints have removed.
// They are one string, with a hyphen between cells, as in '12--459'. internal/codec/link has the same form.

export const digitsAt = (sets, cell) => sets.split('-')[cell] ?? '';

const inOrder = (digits) => [...new Set(digits)].sort().join('');

export function withDigitsAt(sets, cell, digits) {
  const cells = sets.split('-');
  cells[cell] = inOrder(digits);
  return cells.join('-').replace(/-+$/, '');
}

export function toggled(sets, cell, digit) {
  const digits = digitsAt(sets, cell);
  return withDigitsAt(sets, cell, digits.includes(digit) ? digits.replace(digit, '') : digits + digit);
}

export const union = (sets, more) => more.split('-').reduce((all, digits, cell) => withDigitsAt(all, cell, digitsAt(all, cell) + digits), sets);

export function intersection(sets, others) {
  const kept = (digits, cell) => [...digits].filter((digit) => digitsAt(others, cell).includes(digit)).join('');
  return sets.split('-').map(kept).join('-').replace(/-+$/, '');
}
