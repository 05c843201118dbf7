// Adding a field by a click on its value, which proposes its key, name and type.

import { byId } from "./elements.js";
import { sentence } from "./words.js";

/** @import { Source } from "./source.js" */

export class FieldDialog {
  /** @type {(name: string) => unknown} */
  #onAdded;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    byId("field-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add();
    });
  }

  /** Whether the next click on the page is for a new field. */
  get isPicking() {
    return byId("add-field").ariaPressed === "true";
  }

  set isPicking(isSo) {
    byId("add-field").ariaPressed = String(isSo);
  }

  /** For these boxes of a page of the document `id`. `onAdded` gets the new field's name. */
  async open(id, page, boxes, onAdded) {
    this.isPicking = false;
    const { value, key, name, type } = await this.source.proposeField(id, page, boxes);
    this.#onAdded = onAdded;
    byId("field-value").textContent = value;
    [byId("field-key").value, byId("field-name").value, byId("field-type").value] = [key, name, type];
    byId("field-note").textContent = key ? "" : "No key stands beside or over it. Type the words that mark it.";
    byId("adding").showModal();
  }

  async #add() {
    const [key, name, type] = [byId("field-key").value, byId("field-name").value, byId("field-type").value];
    let added;
    try {
      added = await this.source.addField({ name, type, key });
    } catch ({ message }) {
      byId("field-note").textContent = sentence(message);
      return;
    }
    byId("adding").close();
    this.#onAdded(added.name);
  }
}
