// What the page says about its own work: progress, errors and short notices.

import { $ } from './dom.js';

let tasksRunning = 0;

// A TaskSlot runs one task at a time. A new one replaces the one before, whose reply would be out of date.
export class TaskSlot {
  #running = new AbortController();

  constructor(onError = (error) => complain(error.message)) {
    this.onError = onError;
  }

  stop() {
    this.#running.abort();
  }

  run(task) {
    this.stop();
    this.#running = new AbortController();
    this.done = this.#watch(task, this.#running.signal);
    return this.done;
  }

  async #watch(task, signal) {
    tasksRunning++;
    $('#app').ariaBusy = 'true';
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) this.onError(error);
    }
    if (--tasksRunning === 0) $('#app').ariaBusy = null;
  }
}

export function complain(sentence) {
  $('#problem').textContent = sentence;
  if (sentence) $('#problem').scrollIntoView({ block: 'nearest' });
}

// Says a few words for a while. As a rule they stand beside the keypad.
export function notify(words, holder = $('#notice')) {
  holder.textContent = words;
  clearTimeout(holder.timer);
  holder.timer = setTimeout(() => holder.replaceChildren(), 2500);
}

// Shows a progress bar until the work of a slot ends, or the user cancels it. The work can report the share of an upload that is sent.
export async function withProgress(label, slot, work) {
  const bar = $('#progress');
  $('#cancel').onclick = () => slot.stop();
  const show = (words, fraction) => {
    $('span', bar).textContent = words;
    if (fraction === undefined) $('progress').removeAttribute('value');
    else $('progress').value = fraction;
  };
  const report = (fraction) => (fraction < 1 ? show('Sending…', fraction) : show(label));
  bar.hidden = false;
  bar.owner = report;
  show(label);
  try {
    return await work(report);
  } finally {
    if (bar.owner === report) bar.hidden = true; // unless later work has taken the bar over
  }
}
