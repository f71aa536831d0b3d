// Overlapping grids are too many cells for a phone, so the board shows one at a time, or all of them as a map.
import { $ } from './dom.js';
import { geometryOf } from './geometry.js';
import { range } from './variant.js';

const SMALLEST_CELL = 28; // pixels, that a finger can hit

export class Viewport {
  #rules;
  #grid; // the index of the one on show, or nothing for all
  #pointed = ''; // the cells that the last answer pointed to

  constructor(section) {
    this.section = section;
    section.addEventListener('click', ({ target }) => {
      const choice = target.closest('[data-grid]')?.dataset.grid;
      if (choice) this.#choose(choice === 'all' ? undefined : Number(choice));
    });
  }

  get #geometry() {
    return geometryOf(this.#rules);
  }

  get #isCramped() {
    return Boolean(this.#rules.grids) && $('.window', this.section).clientWidth < SMALLEST_CELL * this.#geometry.width;
  }

  // It turns to the cells of a hint or of mistakes, when those change.
  show(rules, pointed) {
    if (!this.#rules || geometryOf(rules) !== this.#geometry) this.#grid = undefined;
    this.#rules = rules;
    if (String(pointed) !== this.#pointed && pointed.length) this.#turnTo(pointed);
    this.#pointed = String(pointed);
    this.#choose(this.#grid);
  }

  // Brings a cell into view, at a size to work with.
  follow(cell) {
    this.#turnTo([cell]);
    this.#choose(this.#grid);
  }

  // Returns the next cell to type: that of the grid on show, so that one is typed at a time.
  after(cell) {
    const { corners, places, holds } = this.#geometry;
    return this.#grid === undefined ? cell + 1 : places.findIndex((place, i) => i > cell && holds(corners[this.#grid], place));
  }

  // Takes the grid that holds most of some cells, and the one on show if that holds as many.
  #turnTo(cells) {
    if (this.#grid === undefined && !this.#isCramped) return;
    const { corners, places, holds } = this.#geometry;
    const held = corners.map((corner) => cells.filter((cell) => holds(corner, places[cell])).length);
    if (held[this.#grid] !== Math.max(...held)) this.#grid = held.indexOf(Math.max(...held));
  }

  #choose(grid) {
    this.#grid = grid;
    const [{ corners, width, height }, { size }] = [this.#geometry, this.#rules];
    const { row: top, column: left } = corners[grid] ?? { row: 0, column: 0 };
    const [columns, rows] = grid === undefined ? [width, height] : [size, size];
    const ruled = $('.ruled', this.section);
    ruled.classList.toggle('one-grid', grid !== undefined);
    for (const [name, value] of Object.entries({ across: width, seen: columns, top, left })) ruled.style.setProperty(`--${name}`, value);
    number($('.columns', ruled), left, columns);
    number($('.rows', ruled), top, rows);
    for (const button of this.section.querySelectorAll('[data-grid]')) button.ariaPressed = String(button.dataset.grid === String(grid ?? 'all'));
  }
}

function number(axis, first, count) {
  axis.start = first + 1;
  if (axis.children.length !== count) axis.replaceChildren(...range(count).map(() => document.createElement('li')));
}
