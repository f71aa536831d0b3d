// Makes a node the same as its newly rendered twin. Unlike replacing it, this keeps the focus,
// the scroll position and any tap that is under way, and lets live regions speak. An element with
// data-kept is the script's own, and is left alone.
export function patch(node, twin) {
  if (node.nodeName !== twin.nodeName || node.id !== twin.id) {
    node.replaceWith(twin);
  } else if (node.nodeType === Node.ELEMENT_NODE) {
    if (node.hasAttribute('data-kept')) return;
    patchAttributes(node, twin);
    patchChildren(node, twin);
  } else if (node.nodeValue !== twin.nodeValue) {
    node.nodeValue = twin.nodeValue;
  }
}

function patchAttributes(element, twin) {
  for (const name of element.getAttributeNames()) {
    if (name !== 'open' && !twin.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of twin.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (element.nodeName === 'INPUT') element.value = twin.value;
}

function patchChildren(element, twin) {
  const children = [...element.childNodes];
  const twins = [...twin.childNodes];
  twins.forEach((child, i) => (children[i] ? patch(children[i], child) : element.append(child)));
  children.slice(twins.length).forEach((child) => child.remove());
}
