// The pieces of a picture's rules that are in doubt or were repaired. Each is named by its kind
// and its cells, as in 'sum-r1c1' or 'cage-r1c1-r1c2'. A repaired sum ends in what it looked like,
// as in 'sum-r1c1-was13'. internal/codec/link has the same form.

import { indexOfName } from './geometry.js';
import { cageAt, regionsOf } from './variant.js';

export const kindOfPart = (part) => part.split('-')[0];
export const cellsOfPart = (part) => part.split('-').slice(1).filter((name) => !name.startsWith('was'));

// Returns the thermos, dots and the like that have all the cells of a part.
export const marksAt = (rules, part) => rules.marks.filter(({ cells }) => cellsOfPart(part).every((name) => cells.includes(indexOfName(rules, name))));

// Returns what some rules say of a part: a sum, whether two cells belong together, whether a rule applies, or its marks.
export function valueOfPart(part, rules) {
  const [cell, other] = cellsOfPart(part).map((name) => indexOfName(rules, name));
  switch (kindOfPart(part)) {
    case 'sum': return cageAt(rules, cell)?.sum ?? 0;
    case 'cage': return cageAt(rules, cell)?.cells.includes(other) ?? false;
    case 'region': return regionsOf(rules)[cell] === regionsOf(rules)[other];
    case 'diagonals': case 'windows': case 'boxes': case 'signs': return rules[kindOfPart(part)];
    case 'shown': return rules.marks.filter(({ cells }) => !cells.length).length;
    default: return marksAt(rules, part).map(({ kind, cells }) => `${kind} ${cells}`).join();
  }
}
