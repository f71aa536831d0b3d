export const $ = (selector, within = document) => within.querySelector(selector);

// Returns a copy of what a <template> holds.
export const fromTemplate = (id) => document.getElementById(id).content.cloneNode(true);
