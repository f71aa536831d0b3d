// A game is all that came from one picture, file or text: its puzzles, each with the
// player's steps so far. It is plain data, so it can be stored. See docs/contributing.md for the format.

import { linkOf } from './link.js';
import { blankSheet, completed, endHint, hasDigits, kindAt, placesOf, written } from './sheet.js';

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
    puzzles: puzzles.map(newPuzzle),
  };
}

export const newPuzzle = (puzzle) => ({ ...puzzle, sheet: completed(puzzle.sheet), past: [], future: [] });

// A later release of the page may have stored a game that this one cannot open.
export const canOpen = (game) => game?.version === VERSION;

// Returns whether a game from a file has all that the page relies on.
export function isSound(game) {
  const isSheet = (sheet) => [sheet.clues, sheet.entries].every((digits) => RegExp(`^[0-9A-G]{${placesOf(sheet).length}}$`).test(digits))
    && [sheet.doubts, sheet.partDoubts, sheet.noteDoubts, sheet.revealed].every(Array.isArray) && typeof sheet.notes === 'string';
  try {
    return typeof game.id === 'string' && Math.abs(game.updated) < 8e15 && Boolean(picked(game))
      && game.puzzles.every(({ sheet, past, future }) => [sheet, ...past, ...future].every(isSheet));
  } catch {
    return false;
  }
}

export const picked = (game) => game.puzzles[game.picked];

// An untouched start page is not worth keeping.
export const isEmpty = (game) => !game.hasPicture && !hasDigits(written(game.puzzles[0].sheet)) && !picked(game).past.length;

export const hasWork = (game) => game.puzzles.some(({ sheet, past, future }) => past.length || future.length || hasDigits(sheet.entries) || sheet.notes);

const stateOf = (sheet) => linkOf({ ...sheet, draft: false });

export const hasSameState = (game, other) => String(game.puzzles.map(({ sheet }) => stateOf(sheet))) === String(other.puzzles.map(({ sheet }) => stateOf(sheet)));

// Returns the index of the puzzle that a link's sheet was taken from, now or some steps ago, or -1.
export function indexOfOrigin(game, linked) {
  const isUnplayed = stateOf(linked) === stateOf({ ...blankSheet, clues: linked.clues, variant: linked.variant });
  return game.puzzles.findIndex(({ sheet, past, future }) => !sheet.draft && [sheet, ...past, ...future].some((some) => (
    some.clues === linked.clues && some.variant === linked.variant && (isUnplayed || stateOf(some) === stateOf(linked))
  )));
}

export function step(puzzle, sheet) {
  if (JSON.stringify(sheet) === JSON.stringify(puzzle.sheet)) return;
  puzzle.past = [...puzzle.past, puzzle.sheet].slice(-MOST_STEPS);
  puzzle.future = [];
  if ([...sheet.clues].some((clue, cell) => clue === '0' && kindAt(puzzle.sheet, cell) === 'clue')) delete puzzle.unique; // that clue may have been the fault
  puzzle.sheet = endHint(sheet, puzzle.sheet);
}

export const undo = (puzzle) => move(puzzle, puzzle.past, puzzle.future);
export const redo = (puzzle) => move(puzzle, puzzle.future, puzzle.past);

function move(puzzle, from, to) {
  if (!from.length) return;
  to.push(puzzle.sheet);
  puzzle.sheet = { ...from.pop(), stage: '' };
}

// Returns whether a digit in a blank cell is a clue that was missed: so it is unless the clues have one solution.
// Until the server has said, that is taken for granted, but for a clue that has only just been erased.
export function lacksClue({ unique, past }, cell) {
  return unique === undefined ? past.length > 0 && kindAt(past.at(-1), cell) === 'clue' : !unique;
}
