// Strings only ever become text nodes and attribute values, so nothing in a document can become markup.

/** @typedef {HTMLElementTagNameMap} Tags */

/** @type {<Id extends string>(id: Id) => Id extends keyof ElementsById ? ElementsById[Id] : HTMLElement} */
export const byId = (id) => /** @type {any} */ (document.getElementById(id));

/**
 * An attribute that is a function listens to the event of its name, and one that is false or null is left out.
 * @type {<Tag extends keyof Tags>(tag: Tag, attributes: object, ...children: unknown[]) => Tags[Tag]}
 */
export const element = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: object, ...children: unknown[]) => SVGElement} */
export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, click, attributes = {}) =>
  element("button", { type: "button", click, ...attributes }, label);

export const card = (id, title, ...children) =>
  element("section", { id, class: "card" }, element("h2", {}, title), ...children);

export function table(rows, headings = []) {
  const head = headings.length ? element("thead", {}, element("tr", {}, headings)) : null;
  return element("table", {}, head, element("tbody", {}, rows));
}

const lastDrawn = new WeakMap();

/** Fill `node` from `draw` only where `state` differs from last time, since redrawing loses focus and clicks. */
export function redraw(node, state, draw) {
  const key = JSON.stringify(state);
  if (lastDrawn.get(node) === key) return;
  lastDrawn.set(node, key);
  node.replaceChildren(...nodesOf([draw()]));
}

const nodesOf = (children) => children.flat(Infinity).filter(Boolean);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...nodesOf(children));
  return node;
}
