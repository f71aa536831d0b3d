// The keys for a puzzle's digits, on the page and on a keyboard.

import { $ } from './dom.js';
import { DIGITS } from './variant.js';

export function showKeys(symbols) {
  if ($('#keys').textContent === symbols.join('')) return;
  $('#keys').replaceChildren(...symbols.map((symbol, i) => {
    const key = Object.assign(document.createElement('button'), { type: 'button', textContent: symbol });
    key.dataset.key = DIGITS[i];
    return key;
  }));
}

// Returns the digit for some typed text, '0' for a blank, or nothing. Where the symbols are numbers, A is 10 as well.
// Where they are no figures, a figure stands for its digit.
export function digitOfKey(text, symbols) {
  const key = text?.toUpperCase();
  const index = symbols.findIndex((symbol) => symbol.toUpperCase() === key);
  if (index >= 0) return DIGITS[index];
  if (['0', '.', ' '].includes(key)) return '0';
  if (/^\d$/.test(key) && !/\d/.test(symbols.join(''))) return DIGITS.slice(0, symbols.length)[key - 1];
  return symbols.includes('10') ? [...DIGITS].slice(0, symbols.length).find((digit) => digit === key) : undefined;
}

// Returns the figure of a key that is pressed with Shift, except on a keyboard that needs Shift for figures.
export const shiftedFigure = ({ shiftKey, key, code }) => (shiftKey && !/\d/.test(key) ? code.match(/^Digit(\d)$/)?.[1] : undefined);
