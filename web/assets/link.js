// A sheet as the fields of a link or of the form. It is a copy of internal/codec/link.

import { blankSheet, hasDigits } from './sheet.js';

// Each field's name in a sheet. The clues come last, so that a link which is cut short is refused.
const IN_LINK = {
  unsure: 'unsure', doubts: 'doubts', 'part-doubts': 'partDoubts', repairs: 'repairs', 'note-doubts': 'noteDoubts',
  oddity: 'oddity', notes: 'notes', variant: 'variant', entries: 'entries', clues: 'clues',
};

// A link leaves out what hints and reveals have given away.
const IN_FORM = { ...IN_LINK, revealed: 'revealed', 'ruled-out': 'ruledOut', stage: 'stage', told: 'told' };

function fieldsOf(sheet, mode, names) {
  const values = { ...sheet, unsure: sheet.unsure && sheet.doubts.length + sheet.partDoubts.length ? '1' : '', entries: hasDigits(sheet.entries) ? sheet.entries : '' };
  const fields = Object.entries(names).map(([field, name]) => [field, [values[name]].flat().join(' ')]);
  return Object.fromEntries([['mode', mode], ...fields].filter(([, text]) => text));
}

// Returns all that the server needs to answer.
export const formFields = (sheet, mode) => fieldsOf(sheet, mode, IN_FORM);

export const linkOf = (sheet, mode) => (sheet.draft ? '/' : `/?${new URLSearchParams(fieldsOf(sheet, mode, IN_LINK))}`);

// Returns the sheet that some FormData or URLSearchParams hold.
export function sheetIn(fields) {
  if (!fields.has('clues')) return blankSheet;
  const valueOf = (name, text) => (Array.isArray(blankSheet[name]) ? text?.split(' ') ?? [] : text ?? '');
  const sheet = Object.fromEntries(Object.entries(IN_FORM).map(([field, name]) => [name, valueOf(name, fields.get(field))]));
  return { ...sheet, unsure: fields.has('unsure'), entries: sheet.entries || '0'.repeat(sheet.clues.length) };
}
