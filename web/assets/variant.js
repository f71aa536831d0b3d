// A puzzle's rules as the user has them. A sheet holds them as the text that internal/codec/link/rules.go describes.
// Whether they make sense is for the server to say.

const CLASSIC = { size: 9, grids: '', box: [3, 3], regions: '', diagonals: false, windows: false, symbols: '', letters: '', cages: [], marks: [] };

// The characters in which a sheet holds the digits from 1 up, whatever the page's symbols.
export const DIGITS = '123456789ABCDEFG';

let last = ['', CLASSIC]; // every cell of a sheet asks for the same

// Returns rules with the fields of CLASSIC, which must not be changed. A jigsaw has no box, and a cage is { sum, cells }.
// A mark is any other constraint, as { kind, cells }. The grids are the text of their term.
export function parseVariant(text) {
  if (!text) return CLASSIC;
  if (text === last[0]) return last[1];
  const rules = { ...CLASSIC, box: undefined, cages: [], marks: [] };
  for (const [name, ...values] of text.split('_').slice(1).map((term) => term.split('-'))) {
    const numbers = values.map(Number);
    if (name === 'cage') rules.cages.push({ sum: numbers[0], cells: numbers.slice(1) });
    else if (name === 'letters') rules.letters = String.fromCodePoint(...numbers);
    else if (Object.hasOwn(CLASSIC, name)) rules[name] = { size: numbers[0], box: numbers }[name] ?? (values.join('-') || true);
    else rules.marks.push({ kind: name, cells: numbers });
  }
  last = [text, rules];
  return rules;
}

function textOf({ size, grids, box, regions, diagonals, windows, symbols, letters, cages, marks }) {
  const terms = [
    [grids || letters || marks.length ? 'v2' : 'v1'], ['size', size], grids && ['grids', grids], box && ['box', ...box], regions && ['regions', regions],
    diagonals && ['diagonals'], windows && ['windows'], symbols && ['symbols', symbols], letters && ['letters', ...[...letters].map((letter) => letter.codePointAt(0))],
    ...cages.map(({ sum, cells }) => ['cage', sum, ...cells]), ...marks.map(({ kind, cells }) => [kind, ...cells]),
  ];
  return terms.filter(Boolean).map((term) => term.join('-')).join('_');
}

export const formatVariant = (rules) => (textOf(rules) === textOf(CLASSIC) ? '' : textOf(rules));

export const range = (length) => [...Array(length).keys()];

// Returns how the page prints each digit, from 1 up.
export function symbolsOf({ size, symbols, letters }) {
  if (letters) return [...letters];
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

// Grids, regions, cages, marks and letters cannot follow to another size.
export function withSize(rules, size) {
  return withBox({ ...rules, size, grids: '', box: undefined, regions: '', cages: [], marks: unseenMarks(rules), letters: '', symbols: size > CLASSIC.size ? rules.symbols : '' }, boxesOf(size)[0]);
}

const unseenMarks = ({ marks }) => marks.filter(({ cells }) => !cells.length);

// Nor can they follow to other grids, but for the letters.
export const withGrids = (rules, grids) => ({ ...withSize(rules, CLASSIC.size), grids, letters: rules.size === CLASSIC.size ? rules.letters : '' });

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
