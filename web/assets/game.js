// A game is all that came from one picture, file or text: its puzzles, each with the
// player's steps so far. It is plain data, so it can be stored. See docs/contributing.md for the format.

import { completed, endHint, hasDigits, kindAt, sizeOf, written } from './sheet.js';

const VERSION = 2;
const MOST_STEPS = 300;

export const randomName = () => crypto.getRandomValues(new Uint32Array(2)).join('-'); // randomUUID needs HTTPS

// Each of the puzzles is { sheet, page, kind }.
export function newGame(puzzles, mode) {
  return {
    version: VERSION,
    id: randomName(),
    updated: Date.now(),
    mode,
    picked: 0,
    puzzles: puzzles.map((puzzle) => ({ ...puzzle, sheet: completed(puzzle.sheet), past: [], future: [] })),
  };
}

// A later release of the page may have stored a game that this one cannot open.
export const canOpen = (game) => game?.version === VERSION;

export const picked = (game) => game.puzzles[game.picked];

// An untouched start page is not worth keeping.
export const isEmpty = (game) => !game.hasPicture && !hasDigits(written(game.puzzles[0].sheet)) && !picked(game).past.length;

export function step(puzzle, sheet) {
  if (JSON.stringify(sheet) === JSON.stringify(puzzle.sheet)) return;
  puzzle.past = [...puzzle.past, puzzle.sheet].slice(-MOST_STEPS);
  puzzle.future = [];
  puzzle.sheet = endHint(sheet, puzzle.sheet);
}

export const undo = (puzzle) => move(puzzle, puzzle.past, puzzle.future);
export const redo = (puzzle) => move(puzzle, puzzle.future, puzzle.past);

function move(puzzle, from, to) {
  if (!from.length) return;
  to.push(puzzle.sheet);
  puzzle.sheet = from.pop();
}

// Returns whether a cell was a clue of the original puzzle. It stays one, even after it has been erased.
export function wasClue(puzzle, cell) {
  const original = puzzle.past.find((sheet) => !sheet.draft && sizeOf(sheet) === sizeOf(puzzle.sheet)) ?? puzzle.sheet;
  return kindAt(original, cell) === 'clue';
}
