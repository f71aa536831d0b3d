// The choice of Solve, Hint or Check. While none is chosen, the page shows what Check would, and asks.

import { $ } from './dom.js';

export const ASK = 'ask';

const buttons = [...document.querySelectorAll('[name=mode]')];

export const currentMode = () => buttons.find((button) => button.checked)?.value ?? ASK;

let chosen = document.cookie.match(/(?:^|; )mode=(solve|hint|check)\b/)?.[1];

export const everChosen = () => Boolean(chosen);

// Solve may be on show only because an older game was left in it.
export const modeForNewGame = () => (currentMode() === 'solve' && chosen) || currentMode();

export function showMode(mode) {
  for (const button of buttons) button.checked = button.value === mode;
}

export function chooseMode(mode) {
  showMode(mode);
  chosen = mode;
  document.cookie = `mode=${mode}; path=/; max-age=31536000; samesite=lax`;
  remember();
}

let remembering = Promise.resolve();

// Safari keeps a cookie that a script has set for only seven days, so the server sets it again. One request at a time keeps the last choice last.
function remember() {
  remembering = remembering.then(() => chosen && fetch(`/?remember=${chosen}`, { method: 'POST' })).catch(() => {});
}

export function watchModes(onChoice) {
  // A click, unlike a change, also tells that the user has picked the one that was set already.
  $('.modes').addEventListener('click', ({ target }) => {
    if (buttons.includes(target)) onChoice(target.value);
  });
  preventWrapping(buttons.at(-1));
  remember(); // the choice may have been made offline
}

// The arrow keys would wrap round, from Check to the whole solution.
export function preventWrapping(lastButton) {
  lastButton.addEventListener('keydown', (event) => {
    if (event.key === 'ArrowRight' || event.key === 'ArrowDown') event.preventDefault();
  });
}
