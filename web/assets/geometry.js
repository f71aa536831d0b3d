// Which cells a puzzle's rules have, and where. It is a copy of rules/geometry.go.
import { range } from './variant.js';

const known = new Map();

// Returns the top left place of each grid, and the place of each cell. A place is { row, column }, from 0.
export function geometryOf({ size, grids }) {
  const key = `${size} ${grids}`;
  if (!known.has(key)) known.set(key, laidOut(size, (grids || '0-0').split('-').map(Number)));
  return known.get(key);
}

function laidOut(size, numbers) {
  const corners = range(numbers.length / 2).map((n) => ({ row: numbers[2 * n], column: numbers[2 * n + 1] }));
  const [height, width] = ['row', 'column'].map((axis) => size + Math.max(...corners.map((corner) => corner[axis])));
  const holds = (corner, { row, column }) => [row - corner.row, column - corner.column].every((within) => within >= 0 && within < size);
  const places = range(width * height).map((n) => ({ row: Math.floor(n / width), column: n % width })).filter((place) => corners.some((corner) => holds(corner, place)));
  const indexOf = (row, column) => places.findIndex((place) => place.row === row && place.column === column);
  return { corners, width, height, span: Math.max(width, height), places, holds, indexOf };
}

// Returns the index of a cell such as 'r4c7', or -1.
export function indexOfName(rules, name) {
  const [row, column] = name.match(/\d+/g);
  return geometryOf(rules).indexOf(row - 1, column - 1);
}
