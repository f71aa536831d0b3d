// The live view sends the camera's frames to the server, one at a time and always the newest, and holds the best for Keep.

import { fromDataURL } from './archive.js';
import { Camera, hasCamera } from './camera.js';
import { $ } from './dom.js';
import { randomName } from './game.js';
import { showReply, showWords } from './live-overlay.js';
import { ASK, modeForNewGame, preventWrapping } from './modes.js';

// In milliseconds:
const FRAME_TIME = 40; // at least, which keeps a view under the server's rate
const RETRY_TIME = 300; // after no answer from the server
const REFUSAL_TIME = 1000;
const STALE_TIME = 1500; // without a reply, after which the last answer goes; and without the grid, after which Keep does
const REPLY_PATIENCE = 15_000;
const GRID_PATIENCE = 60_000;

const NO_SERVER = 'The server did not answer';

const dialog = $('#live');
const modes = [...dialog.querySelectorAll('[name=live-mode]')];
const currentMode = () => modes.find((button) => button.checked).value;
const fileOf = ({ href }) => fromDataURL(href, 'image/jpeg');
const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));

export class LiveView {
  #camera = new Camera($('video', dialog));
  #running = new AbortController();
  #name; // by which the server knows the view
  #frames = 0;
  #best; // { name, picture, puzzle }
  #gridTimer;
  #hitch; // what has kept the last frame from being answered
  #seenAt = 0; // when the grid was last in view

  // onMode gets the mode that is chosen here, and onKeep a puzzle, its picture and that picture's file.
  constructor({ onMode, onKeep }) {
    $('#live-close').addEventListener('click', () => dialog.close());
    $('#live-resume').addEventListener('click', () => this.#start());
    $('#live-keep').addEventListener('click', () => {
      const { puzzle, picture } = this.#best;
      dialog.close();
      onKeep(puzzle, picture, fileOf(picture));
    });
    dialog.addEventListener('change', () => {
      if (dialog.matches('.solved')) showWords({ headline: 'Hold steady' }); // now, since the answer may be a solution
      onMode(currentMode());
    });
    dialog.addEventListener('close', () => this.#stop());
    document.addEventListener('visibilitychange', () => {
      if (!dialog.open || !$('#live-resume').hidden) return;
      if (document.hidden) this.#stop();
      else this.#start();
    });
    preventWrapping(modes.at(-1));
    navigator.mediaDevices?.addEventListener('devicechange', offerCamera);
    offerCamera();
  }

  open() {
    const mode = modeForNewGame() === ASK ? 'check' : modeForNewGame();
    for (const button of modes) button.checked = button.value === mode;
    this.#name = randomName();
    [this.#best, $('#live-keep').disabled] = [undefined, true];
    dialog.showModal();
    this.#start();
  }

  async #start() {
    this.#stop();
    const { signal } = (this.#running = new AbortController());
    $('#live-resume').hidden = true;
    showWords({ headline: 'Starting the camera…' });
    try {
      await this.#camera.start(signal);
      showReply({ tip: 'aim' }, this.#camera.canvas);
      this.#awaitGrid();
      while (!signal.aborted) await Promise.all([this.#exchange(signal), wait(FRAME_TIME)]);
    } catch (error) {
      if (!signal.aborted) this.#halt({ headline: 'No camera', detail: error.message });
    }
  }

  #stop() {
    this.#running.abort();
    clearTimeout(this.#gridTimer);
    showWords({});
  }

  // Stops until the user asks for the camera again.
  #halt(words) {
    this.#stop();
    showWords(words);
    $('#live-resume').hidden = false;
  }

  #awaitGrid() {
    clearTimeout(this.#gridTimer);
    this.#gridTimer = setTimeout(() => this.#halt({ headline: 'Paused', detail: `${this.#hitch ?? 'No grid was seen'} for a minute, so the camera is off.` }), GRID_PATIENCE);
  }

  // Sends one frame, and shows what comes back.
  async #exchange(signal) {
    if (this.#camera.isMuted) return this.#stall('The camera gave no picture', { headline: 'The camera is interrupted' }, RETRY_TIME);
    const [picture, frame, mode] = [this.#camera.take(), String(++this.#frames), currentMode()];
    const stale = setTimeout(() => signal.aborted || this.#stall(NO_SERVER, { headline: 'Waiting for the server' }), STALE_TIME);
    const reply = await send(fileOf(picture), { view: this.#name, frame, mode }, signal);
    clearTimeout(stale);
    signal.throwIfAborted();
    if (!reply) return this.#stall(NO_SERVER, { headline: 'Reconnecting…' }, RETRY_TIME);
    if (reply.error) return this.#stall('The server refused the frames', { headline: 'Waiting for the server', detail: `It says: ${reply.error.message}.` }, REFUSAL_TIME);
    if (reply.mesh || this.#hitch) this.#awaitGrid();
    if (reply.mesh) this.#seenAt = performance.now();
    if (reply.keep) this.#note(reply.keep, { name: frame, picture });
    this.#hitch = undefined;
    $('#live-keep').disabled = !this.#best || performance.now() - this.#seenAt > STALE_TIME;
    if (mode === currentMode()) showReply(reply, this.#camera.canvas);
  }

  // Takes the answer away, since it may no longer be of what is in view.
  #stall(hitch, words, time = 0) {
    this.#hitch = hitch;
    showWords(words);
    return wait(time);
  }

  // The puzzle's place is in the frame that the server names. That may be one whose reply was lost.
  #note({ frame, dark, ...puzzle }, latest) {
    const best = [latest, this.#best].find((held) => held?.name === frame);
    if (best) this.#best = { name: frame, picture: { ...best.picture, dark }, puzzle };
  }
}

async function offerCamera() {
  $('#live-open').hidden = !await hasCamera();
  $('#live-note').hidden = isSecureContext;
}

// Resolves to the server's reply, or to nothing if there is none, as from a proxy without a server behind it.
async function send(body, fields, signal) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, REPLY_PATIENCE);
  signal.addEventListener('abort', abort);
  const reply = await fetch(`/api/v1/live?${new URLSearchParams(fields)}`, { method: 'POST', body, signal: request.signal })
    .then((response) => response.json()).catch(() => undefined);
  clearTimeout(timer);
  signal.removeEventListener('abort', abort);
  return reply?.tip || reply?.answer || reply?.error?.message ? reply : undefined;
}
