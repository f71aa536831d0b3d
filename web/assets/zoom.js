// Zooming the grid and the picture, each within a window that keeps its size.

import { $ } from './dom.js';

const STEPS = { grid: [1, 2], photo: [1, 2, 4] };
const zooms = { grid: 1, photo: 1 };

function setZoom(part, zoom) {
  const form = $('#app'); // no answer of the server replaces it
  zooms[part] = zoom;
  form.style.setProperty(`--${part}-zoom`, zoom);
  form.classList.toggle(`${part}-zoomed`, zoom > 1);
  form.classList.toggle(`${part}-zoomed-most`, zoom === STEPS[part].at(-1));
}

// Zooms further, or from the furthest all the way out. It keeps the middle of some elements in the middle of the window.
export function zoomNext(part, window, kept) {
  setZoom(part, STEPS[part].find((step) => step > zooms[part]) ?? 1);
  const middleOf = (elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return [['left', 'right'], ['top', 'bottom']].map(([from, to]) => boxes.reduce((sum, box) => sum + box[from] + box[to], 0) / 2 / boxes.length);
  };
  const [[x, y], [middleX, middleY]] = [middleOf(kept), middleOf([window])];
  window.scrollBy(x - middleX, y - middleY);
}

export const zoomOut = (part) => setZoom(part, 1);
