const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.005;
const START = [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]];

const clamp = (fraction) => Math.min(1, Math.max(0, fraction));

// Corners is four handles over a picture. Each is held as fractions of its width and height.
export class Corners {
  // found holds the corners of the grid in the picture's pixels, if one was found.
  constructor(frame, picture, found) {
    this.frame = frame;
    this.size = [picture.width, picture.height];
    this.handles = [...frame.querySelectorAll('.handle')];
    this.points = found?.map((corner) => corner.map((pixel, axis) => clamp(pixel / this.size[axis]))) ?? [...START];
    Object.assign(frame.querySelector('img'), { src: picture.href, width: picture.width, height: picture.height });
    frame.parentElement.style.setProperty('--aspect', this.size[0] / this.size[1]);
    this.handles.forEach((handle, i) => this.#attach(handle, i));
    this.#draw();
  }

  // The corners in pixels, as the server takes them.
  toString() {
    return this.points.flatMap((point) => point.map((fraction, axis) => Math.round(fraction * (this.size[axis] - 1)))).join();
  }

  #attach(handle, i) {
    let grip; // where the handle was grabbed, so that it need not hide under the finger
    handle.onpointerdown = (event) => {
      handle.setPointerCapture(event.pointerId);
      grip = this.#pointer(event).map((at, axis) => at - this.points[i][axis]);
    };
    handle.onpointermove = (event) => {
      if (handle.hasPointerCapture(event.pointerId)) this.#move(i, this.#pointer(event).map((at, axis) => at - grip[axis]));
    };
    handle.onkeydown = (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      this.#move(i, this.points[i].map((at, axis) => at + way[axis] * STEP * (event.shiftKey ? 10 : 1)));
    };
  }

  #pointer({ clientX, clientY }) {
    const box = this.frame.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }

  #move(i, point) {
    this.points[i] = point.map(clamp);
    this.#draw();
  }

  #draw() {
    const outline = `M${this.points.join(' ')}z`;
    this.frame.querySelector('.outline').setAttribute('d', outline);
    this.frame.querySelector('.shade').setAttribute('d', `M0 0H1V1H0z${outline}`);
    this.points.forEach(([x, y], i) => Object.assign(this.handles[i].style, { left: `${x * 100}%`, top: `${y * 100}%` }));
  }
}
