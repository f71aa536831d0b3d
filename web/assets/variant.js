// A puzzle's rules as the user has them. A sheet holds them as the text that internal/codec/link/rules.go describes.
// Whether they make sense is for the server to say.

const VERSION = 'v1';
const CLASSIC = { size: 9, box: [3, 3], regions: '', diagonals: false, windows: false, symbols: '', cages: [] };

// The characters in which a sheet holds the digits from 1 up, whatever the page's symbols.
export const DIGITS = '123456789ABCDEFG';

// Returns rules with the fields of CLASSIC. A jigsaw has no box, and a cage is { sum, cells }.
export function parseVariant(text) {
  if (!text) return CLASSIC;
  const rules = { ...CLASSIC, box: undefined, cages: [] };
  for (const [name, ...values] of text.split('_').slice(1).map((term) => term.split('-'))) {
    const numbers = values.map(Number);
    if (name === 'cage') rules.cages.push({ sum: numbers[0], cells: numbers.slice(1) });
    else rules[name] = { size: numbers[0], box: numbers }[name] ?? values[0] ?? true;
  }
  return rules;
}

function textOf({ size, box, regions, diagonals, windows, symbols, cages }) {
  const terms = [
    [VERSION], ['size', size], box && ['box', ...box], regions && ['regions', regions], diagonals && ['diagonals'], windows && ['windows'],
    symbols && ['symbols', symbols], ...cages.map(({ sum, cells }) => ['cage', sum, ...cells]),
  ];
  return terms.filter(Boolean).map((term) => term.join('-')).join('_');
}

export const formatVariant = (rules) => (textOf(rules) === textOf(CLASSIC) ? '' : textOf(rules));

export const range = (length) => [...Array(length).keys()];

// Returns how the page prints each digit, from 1 up.
export function symbolsOf({ size, symbols }) {
  return range(size).map((i) => ({ hex: i.toString(16).toUpperCase(), numbers: String(i + 1) })[symbols] ?? DIGITS[i]);
}

// Returns the boxes that a size can have, as rows and columns, the usual one first.
export function boxesOf(size) {
  const oddness = ([rows, columns]) => 2 * Math.abs(rows - columns) + (rows > columns);
  return range(size).filter((rows) => rows > 1 && size % rows === 0).map((rows) => [rows, size / rows]).sort((a, b) => oddness(a) - oddness(b));
}

// Returns a letter for each cell. Boxes, or else the rows, are where a new jigsaw starts from.
export function regionsOf({ size, box, regions }) {
  const [rows, columns] = box ?? [1, size];
  const letterOf = (cell) => String.fromCharCode(97 + Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns));
  return regions || range(size * size).map(letterOf).join('');
}

// Without a box, the rules become a jigsaw's.
export const withBox = (rules, box) => ({ ...rules, box, regions: box ? '' : regionsOf(rules) });

// Regions and cages cannot follow to another size.
export function withSize(rules, size) {
  return withBox({ ...rules, size, box: undefined, regions: '', cages: [], symbols: size > CLASSIC.size ? rules.symbols : '' }, boxesOf(size)[0]);
}

export const cageAt = (rules, cell) => rules.cages.find(({ cells }) => cells.includes(cell));

export function regionAt(rules, cell) {
  const regions = regionsOf(rules);
  return range(regions.length).filter((other) => regions[other] === regions[cell]);
}

// Returns the rules with a cell moved into the region of another.
export function withCellInRegion(rules, cell, other) {
  const regions = regionsOf(rules);
  return { ...rules, box: undefined, regions: regions.slice(0, cell) + regions[other] + regions.slice(cell + 1) };
}

// Returns the rules with a cage in place of another, if there was one. It takes its cells from the rest, and a cage without cells is dropped.
export function withCage(rules, before, { sum, cells }) {
  const rest = rules.cages.filter((cage) => cage !== before).map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !cells.includes(cell)) }));
  const cages = [...rest, { sum, cells: [...cells].sort((a, b) => a - b) }].filter((cage) => cage.cells.length);
  return { ...rules, cages: cages.sort((a, b) => a.cells[0] - b.cells[0]) };
}
