// A question's card, and the card that later sets a prediction beside its answer.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { box } from "../../ui/play_area/box.js";
import { sketch } from "./sketch.js";
import { goTo, icon, markup, readAloud } from "./words.js";

/** @typedef {import("../../ui/widget.js").Context} Context */
/** @typedef {{young: boolean, words: any}} Setting */
/** @typedef {((response: string) => void) | null} Change */

/** @type {Record<string, string>} */
const ICONS = { good: "✓", bad: "↻", note: "!", locked: "🔒" };

/** @param {string} response */
const numbers = (response) => (response.match(/\d+/g) ?? []).map(Number);

/** @param {any} part @param {Setting} setting @param {Context} context */
export function questionCard(part, setting, context) {
  const { local, redraw, send, root } = context;
  const { id, done } = part;
  local.drafts ??= {};
  if (done) delete local.drafts[id];
  const draft = () => local.drafts[id] ?? part.response;
  /** @type {Change} */
  const change = done
    ? null
    : (response) => {
        local.drafts[id] = response;
        redraw();
      };
  /** @param {string} name @param {Record<string, string>} [args] */
  async function act(name, args) {
    await send(name, { id, ...args });
    const card = root.querySelector(`[data-question="${CSS.escape(id)}"]`);
    const verdict = card?.querySelector(".sb-verdict");
    if (card?.hasAttribute("data-done")) goTo(verdict, "center");
    else verdict?.scrollIntoView({ block: "nearest" });
  }
  const submit = () => act("answer", { response: draft() });
  const options = (part.options ?? []).map((/** @type {any} */ each) => `${each.label}?`).join(" ");
  const verdict = part.verdict ? `${part.verdict.title} ${part.verdict.html}` : "";
  const promptId = `${context.id}-${id}`.replace(/\s/g, "-");
  return h(
    ".sb-question.sb-card.sb-stack",
    {
      key: id,
      role: "group",
      "aria-labelledby": promptId,
      class: part.predict && "sb-prediction",
      "data-question": id,
      "data-done": done,
    },
    part.label && h("p.sb-kicker", null, part.label),
    markup(".sb-prompt.sb-words", part.prompt, { id: promptId }),
    setting.young &&
      readAloud(setting.words.read, `${verdict} ${done ? "" : part.prompt + options}`),
    control(part, draft(), change, submit, setting),
    !done && part.help && h("p.sb-muted", null, part.help),
    !done &&
      h(
        ".sb-question-actions.sb-row",
        null,
        button([setting.young && icon(part.predict ? "🔒" : "✓"), part.submit], submit, {
          class: "sb-primary",
        }),
        part.giveUp && button(part.giveUp, () => act("show"), { key: "show", class: "sb-quiet" }),
      ),
    part.verdict && verdictBox(part.verdict),
    part.assumes && h("p.sb-assumes.sb-muted", null, part.assumes),
  );
}

/** @param {any} part @param {Setting} setting */
export function outcomeCard(part, setting) {
  /** @param {string[]} pair */
  const fact = ([name, value]) => h("p", null, h("span.sb-muted", null, name), h("b", null, value));
  return h(
    ".sb-reveal.sb-prediction.sb-card.sb-stack",
    { key: part.id },
    part.label && h("p.sb-kicker", null, part.label),
    markup(".sb-prompt.sb-words", part.prompt),
    part.kind === "sketch" && sketch(part, numbers(part.response), setting.words, null),
    h(".sb-reveal-facts", null, fact(part.said), part.answer && fact(part.answer)),
    (part.verdict.title || part.verdict.html) && verdictBox(part.verdict),
    part.assumes && h("p.sb-assumes.sb-muted", null, part.assumes),
  );
}

/** @param {{tone: string, title: string, html: string}} verdict */
function verdictBox({ tone, title, html }) {
  return h(
    ".sb-verdict",
    // A new element for new words, so that its entrance plays again.
    { key: title + html, class: `sb-verdict-${tone}`, tabindex: -1 },
    title && h("p.sb-verdict-title", null, icon(ICONS[tone]), title),
    html && markup(".sb-words", html),
  );
}

/**
 * @param {any} part @param {string} response @param {Change} change
 * @param {() => void} submit @param {Setting} setting
 */
function control(part, response, change, submit, { young, words }) {
  if (part.kind === "choice") return choices(part, response, change);
  if (part.kind === "tiles") return tiles(part, numbers(response), change, young);
  if (part.kind === "sketch") {
    return sketch(part, numbers(response), words, change && ((bars) => change(bars.join(" "))));
  }
  // No numeric keypad: it would have no / or % key.
  return h("input.sb-input.sb-typed", {
    type: "text",
    value: response,
    maxlength: part.longest,
    readonly: !change,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    placeholder: part.field,
    "aria-label": part.field,
    oninput: (/** @type {any} */ event) => change?.(event.target.value),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && change && submit(),
  });
}

/** @param {any} part @param {string} response @param {Change} change */
function choices({ options, tried }, response, change) {
  const brief = options.every((/** @type {any} */ option) => option.label.length <= 12);
  return h(
    ".sb-replies",
    { class: brief && "sb-replies-brief" },
    options.map((/** @type {any} */ { id: value, label, html }) =>
      button(markup("span", html), () => change?.(value), {
        class: tried.includes(value) ? "sb-reply sb-reply-tried" : "sb-reply",
        enabled: Boolean(change),
        "aria-label": label,
        "aria-pressed": value === response,
      }),
    ),
  );
}

/** @param {any} part @param {number[]} picked @param {Change} change @param {boolean} pips */
function tiles(part, picked, change, pips) {
  /** @param {number} tile */
  const toggle = (tile) => {
    const others = picked.filter((each) => each !== tile);
    change?.((picked.includes(tile) ? others : [...others, tile]).join(" "));
  };
  const rack = part.tiles.map((/** @type {any} */ tile) => ({
    ...tile,
    picked: picked.includes(tile.number),
    enabled: Boolean(change) && tile.standing,
  }));
  return h(".sb-question-box", null, box(rack, toggle, { pips }));
}
