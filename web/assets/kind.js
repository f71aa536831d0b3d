// The controls for a puzzle's kind: its size, boxes, symbols and further rules.

import { $ } from './dom.js';
import { DIGITS, boxesOf, range, symbolsOf, withBox, withSize } from './variant.js';

const SMALLEST = 4;
const JIGSAW = 'Jigsaw';

const boxName = (box) => box?.join('×') ?? JIGSAW;

function offer(select, names, chosen) {
  if (select.textContent !== names.join('')) select.replaceChildren(...names.map((name) => new Option(name)));
  select.value = chosen;
}

export function showKind(rules) {
  const { size } = rules;
  offer($('#size'), range(DIGITS.length + 1).slice(SMALLEST).map((side) => `${side}×${side}`), `${size}×${size}`);
  offer($('#box'), [...boxesOf(size).map(boxName), JIGSAW], boxName(rules.box));
  for (const option of $('#symbols').options) {
    const symbols = symbolsOf({ size, symbols: option.value });
    option.text = `${symbols[0]} to ${symbols.at(-1)}`;
    option.hidden = option.index > 0 && option.text === $('#symbols').options[0].text;
  }
  $('#symbols').value = rules.symbols;
  $('#diagonals').checked = rules.diagonals;
  $('#windows').checked = rules.windows;
  $('#killer').checked = rules.cages.length > 0;
}

// Returns the rules after one of the controls has changed.
export function changedKind(rules, { id, value, checked }) {
  switch (id) {
    case 'size': return withSize(rules, parseInt(value, 10));
    case 'box': return withBox(rules, boxesOf(rules.size).find((box) => boxName(box) === value));
    case 'symbols': return { ...rules, symbols: value };
    case 'killer': return { ...rules, cages: [] };
    default: return { ...rules, [id]: checked };
  }
}
