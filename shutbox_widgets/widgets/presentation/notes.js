// The step's notes, in a window of their own that stays on the teacher's laptop.

import { h, patch } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { markup } from "../question/words.js";

/** @typedef {import("./presentation.js").Context} Context */

export class Notes {
  /** @type {Window | null} */
  #window = null;
  /** @type {Promise<Element[]> | null} */
  #plan = null;
  #step = -1;
  #context;
  #onKey;

  /** @param {Context} context @param {(event: KeyboardEvent) => void} onKey works the projector */
  constructor(context, onKey) {
    this.#context = context;
    this.#onKey = onKey;
    // After a refresh the window is still there, and is found by its name.
    if (context.drafts.get("notes")) this.open();
  }

  /** @returns {boolean} whether the browser allowed it */
  open() {
    const { drafts, signal } = this.#context;
    const opened = window.open("", "shutbox-notes", "popup,width=640,height=720");
    [this.#window, this.#step] = [opened, -1];
    drafts.set("notes", opened ? "open" : "");
    if (!opened) return false;
    const { head, body, documentElement } = opened.document;
    const styles = [...document.querySelectorAll("style[id^=sb-]")];
    head.replaceChildren(...styles.map((style) => style.cloneNode(true)));
    body.replaceChildren();
    body.className = "sb sb-presenter-notes";
    documentElement.lang = this.#context.root.lang;
    opened.addEventListener("keydown", this.#onKey, { signal });
    opened.addEventListener("pagehide", () => drafts.set("notes", ""), { signal });
    return true;
  }

  /** @param {Py.PresentationView} view */
  async show({ steps, kicker, language }) {
    const step = steps.value;
    if (!this.#window || this.#window.closed || step === this.#step) return;
    this.#step = step;
    const html = await this.#notesFor(step);
    if (step !== this.#step) return;
    const next = steps.options[step + 1];
    const excuse =
      html === null
        ? tr(
            "This site has no guides. For notes, build it with --teachers (on GitHub, set the variable SITE_TEACHERS to yes), or present from Shut the Box on your own computer.",
          )
        : tr("The guide has no notes for this step.");
    this.#window.document.title = tr("Notes");
    patch(
      this.#window.document.body,
      h("p.sb-kicker", kicker),
      h("h1", steps.options[step].label),
      html ? markup(".sb-words", html, { lang: language }) : h("p", excuse),
      next && h("p.sb-muted", `→ ${next.label}`),
    );
  }

  /** Null on a static site that has no guides. @param {number} step */
  async #notesFor(step) {
    const address = document.getElementById("sb-guide")?.dataset.address;
    if (address === undefined) return this.#context.send("notes", { step });
    if (!address) return null;
    this.#plan ??= fetch(address).then(async (response) => {
      const guide = new DOMParser().parseFromString(await response.text(), "text/html");
      return [...guide.querySelectorAll(".sb-plan > tbody > tr > :last-child")];
    });
    return (await this.#plan)[step - 1]?.innerHTML ?? "";
  }
}
