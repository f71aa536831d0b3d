// The two lists of puzzles: those of the game on show, and the games on this device.

import { $, fromTemplate } from './dom.js';
import { isEmpty, picked } from './game.js';
import { geometryOf } from './geometry.js';
import { rulesOf, written } from './sheet.js';

const WHEN = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });

// Draws a dot for each digit, to know a puzzle by.
function showPattern(svg, sheet) {
  const { places, width, height } = geometryOf(rulesOf(sheet));
  const dots = [...written(sheet)].map((digit, cell) => (digit === '0' ? '' : `M${places[cell].column}.1 ${places[cell].row}.1h.8v.8h-.8z`));
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  $('path', svg).setAttribute('d', dots.join(''));
}

export function showPicker(game) {
  const picker = $('#picker');
  $('#missing').textContent = game.refusal ? '' : game.missing ?? '';
  if (game.puzzles.length === 1) return picker.replaceChildren();
  const isNew = picker.game !== game || picker.querySelectorAll('button').length !== game.puzzles.length;
  if (isNew) {
    picker.game = game;
    picker.replaceChildren(fromTemplate('picker-list'));
    $('p', picker).textContent = game.found > game.puzzles.length ? `The first ${game.puzzles.length} of ${game.found} puzzles` : `${game.puzzles.length} puzzles found`;
    $('div', picker).append(...game.puzzles.map(() => fromTemplate('picker-choice')));
  }
  picker.querySelectorAll('button').forEach((button, i) => {
    const { sheet, page, kind } = game.puzzles[i];
    button.dataset.pick = i;
    button.ariaCurrent = String(i === game.picked);
    showPattern($('svg', button), sheet);
    $('span', button).textContent = `Puzzle ${i + 1}${page ? `, page ${page}` : ''}${kind ? `: ${kind}` : ''}`;
  });
  if (isNew) $('div', picker).scrollLeft = $('[aria-current=true]', picker).offsetLeft - $('button', picker).offsetLeft - picker.clientWidth / 4;
}

// Returns how far a game has come: a class, and a few words.
function progressOf(game) {
  const { sheet, finished, unique } = picked(game);
  const left = written(sheet).replace(/[^0]/g, '').length;
  if (game.refusal) return ['failed', game.headline ?? 'No grid found'];
  if (sheet.draft) return ['unfinished', 'Clues being typed'];
  if (finished && !left) return ['finished', 'Finished'];
  if (game.mode === 'solve' && unique) return ['solved', 'Solved for you'];
  return ['unfinished', left ? `${left} ${left === 1 ? 'cell' : 'cells'} to go` : 'Filled in, not finished'];
}

export function showGames(games) {
  const items = games.filter((game) => !isEmpty(game)).map((game) => {
    const item = fromTemplate('game-item');
    const [[state, progress], when] = [progressOf(game), WHEN.format(game.updated)];
    const title = [game.puzzles.length > 1 ? `${game.puzzles.length} puzzles` : picked(game).kind, progress].filter(Boolean).join(': ');
    $('li', item).dataset.game = game.id;
    $('li', item).className = state;
    showPattern($('svg', item), picked(game).sheet);
    $('strong', item).textContent = title;
    $('time', item).textContent = when;
    $('.delete', item).ariaLabel = `Delete the game of ${when}`;
    return item;
  });
  $('#games ul').replaceChildren(...items);
  $('#export').hidden = $('#to-games').hidden = !items.length;
}
