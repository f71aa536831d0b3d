// The controls for a puzzle's kind: its size, boxes, symbols and further rules.

import { $ } from './dom.js';
import { DIGITS, boxesOf, range, symbolsOf, withBox, withGrids, withSize } from './variant.js';

const SMALLEST = 4;
const JIGSAW = 'Jigsaw';

const ALPHABETS = ['ABCDEFGHIJKLMNOP', '١٢٣٤٥٦٧٨٩', '۱۲۳۴۵۶۷۸۹'];

const boxName = (box) => box?.join('×') ?? JIGSAW;

function offer(select, names, chosen) {
  if (select.textContent !== names.join('')) select.replaceChildren(...names.map((name) => new Option(name)));
  select.value = chosen;
}

// A choice is the name of some symbols, or the letters themselves.
const chosenSymbols = (choice) => (['', 'hex', 'numbers'].includes(choice) ? { symbols: choice, letters: '' } : { symbols: '', letters: choice });

function showSymbols({ size, symbols, letters }) {
  const alphabets = ALPHABETS.filter((alphabet) => alphabet.length >= size).map((alphabet) => alphabet.slice(0, size));
  const choices = [...new Set(['', 'hex', ...(size > 9 ? ['numbers'] : []), ...alphabets, letters])];
  const options = choices.map((choice) => {
    const all = symbolsOf({ size, ...chosenSymbols(choice) });
    return new Option(`\u200e${all[0]}\u200e to ${all.at(-1)}`, choice); // the marks keep an Arabic digit from turning the words around
  });
  if ($('#symbols').textContent !== options.map(({ text }) => text).join('')) $('#symbols').replaceChildren(...options);
  $('#symbols').value = letters || symbols;
}

export function showKind(rules) {
  const { size } = rules;
  offer($('#size'), range(DIGITS.length + 1).slice(SMALLEST).map((side) => `${side}×${side}`), `${size}×${size}`);
  offer($('#box'), [...boxesOf(size).map(boxName), JIGSAW], boxName(rules.box));
  $('#box').disabled = Boolean(rules.grids);
  showSymbols(rules);
  const other = $('#layout').lastElementChild;
  $('#layout').value = rules.grids;
  other.hidden = $('#layout').selectedIndex >= 0;
  other.selected ||= !other.hidden;
  $('#diagonals').checked = rules.diagonals;
  $('#windows').checked = rules.windows;
  $('#killer').checked = rules.cages.length > 0;
}

// Returns the rules after one of the controls has changed.
export function changedKind(rules, { id, value, checked }) {
  switch (id) {
    case 'size': return withSize(rules, parseInt(value, 10));
    case 'box': return withBox(rules, boxesOf(rules.size).find((box) => boxName(box) === value));
    case 'symbols': return { ...rules, ...chosenSymbols(value) };
    case 'layout': return withGrids(rules, value);
    case 'killer': return { ...rules, cages: [] };
    default: return { ...rules, [id]: checked };
  }
}
