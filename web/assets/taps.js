// The second half of a double tap was meant for what was under the finger at the first.

const DOUBLE_TAP = 400; // milliseconds
const FINGER = 16; // pixels

// Drops such a tap if another control has come to lie there, or if the control matches a selector.
export function ignoreDoubleTaps(once) {
  let last = { timeStamp: -Infinity };
  let ignoring = false;
  addEventListener('mousedown', (event) => {
    const { timeStamp, clientX: x, clientY: y } = event;
    const control = event.target.closest('button, a, label, input') ?? event.target;
    const double = timeStamp - last.timeStamp < DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < FINGER;
    ignoring = double && (control !== last.control || control.matches(once));
    if (ignoring) event.preventDefault(); // or it would take the focus
    else last = { timeStamp, x, y, control };
  }, true);
  addEventListener('click', (event) => {
    if (!ignoring || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
