// Setting up an explorer on its own page, which opens in a dialog.

import { button } from "../../../ui/look/controls.js";
import { h } from "../../../ui/look/dom.js";
import { opened, set, state, words } from "./state.js";

const ASK_AGAIN_MS = 50;

/** The item that is being set up, and its explorer's page. */
let settingUp = { key: "", address: "" };

/** The page of the explorer in a link or a set-up, as that sets it up. @param {string} link */
function addressOf(link) {
  const setup = link.trim().replace(/.*setup=/, "");
  try {
    const { explorer } = JSON.parse(atob(setup.replaceAll("-", "+").replaceAll("_", "/")));
    const page = opened.explorers.find(({ value }) => value[0] === explorer)?.value[1];
    return page ? `${page}#setup=${setup}` : "";
  } catch {
    return "";
  }
}

/**
 * @param {Py.FormItem} item @param {import("./state.js").Path} path
 * @param {import("../../../ui/look/dom.js").Child} linkBox takes a link, until there is one
 */
export function explorerFields({ key, now }, path, linkBox) {
  /** @param {string} address */
  function open(address) {
    settingUp = { key, address };
    state.draw();
  }
  /** @param {HTMLDialogElement} dialog */
  const show = (dialog) => dialog.open || dialog.showModal();
  /** The page may still be opening, or answering the last tap. */
  function use() {
    const page = document.querySelector("iframe")?.contentDocument;
    if (!page) return;
    const settled = "[data-ready]:not([data-unsent]) [data-setup]:not([data-opening])";
    const setup = page.querySelector(settled)?.getAttribute("data-setup");
    if (!setup) return void setTimeout(use, ASK_AGAIN_MS);
    settingUp = { key: "", address: "" };
    set(path, setup);
    /** @type {HTMLElement} */ (document.querySelector(`[data-item="${key}"]`)).focus();
  }
  const address = addressOf(now.fields.setup);
  const choices = opened.explorers.map(({ value, label }) => button(label, () => open(value[1])));
  return [
    address
      ? button(words.setUpAgain, () => open(address))
      : [h(".sb-row", { role: "group", "aria-label": words.chooseExplorer }, choices), linkBox],
    settingUp.key === key &&
      settingUp.address &&
      h(
        "dialog.sb-editor-dialog",
        { ref: show, onclose: () => open(""), "aria-label": words.chooseExplorer },
        h(
          ".sb-row",
          button(words.useSetup, use, { class: "sb-primary" }),
          button(words.cancel, () => document.querySelector("dialog")?.close()),
        ),
        h("iframe", { src: settingUp.address, title: words.chooseExplorer, onload: hideFrame }),
      ),
  ];
}

/** The page's header would lead away from the explorer. @param {{target: HTMLIFrameElement}} event */
function hideFrame({ target }) {
  target.contentDocument?.querySelector(".sb-site-header")?.remove();
}
