// A question's card, and the card that later sets a prediction beside its answer.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";
import { box } from "../../ui/play_area/box.js";
import { sketch } from "./sketch.js";
import { goTo, hand, icon, markup, readAloud } from "./words.js";

/** @typedef {WidgetContext<Py.AnsweringIntents>} Context */
/** @typedef {((response: string) => void) | null} Change */

const ICONS = { good: "✓", bad: "↻", note: "!", locked: "🔒" };

/** @param {string} response */
const numbers = (response) => (response.match(/\d+/g) ?? []).map(Number);

/**
 * @param {Py.QuestionCard} card
 * @param {Py.QuestionSetting & {language?: string}} setting an untranslated lesson's is English
 * @param {Context} context
 */
export function questionCard(card, setting, context) {
  const { drafts, send, root } = context;
  const { id, done, form, tries } = card;
  // A draft belongs to one try, so it gives way once that try has been marked.
  const stamp = `${tries}:`;
  if (drafts.get(id) && (done || Number.parseInt(drafts.get(id), 10) < tries)) drafts.set(id, "");
  const draft = () =>
    drafts.get(id).startsWith(stamp) ? drafts.get(id).slice(stamp.length) : card.response;
  /** @type {Change} */
  const change = done ? null : (response) => context.draft(id, stamp + response);
  /** @param {Promise<unknown>} sent */
  async function toVerdict(sent) {
    await sent;
    const drawn = root.querySelector(`[data-question="${CSS.escape(id)}"]`);
    const verdict = drawn?.querySelector(".sb-verdict");
    if (drawn?.hasAttribute("data-done")) goTo(verdict, "start");
    else verdict?.scrollIntoView({ block: "nearest" });
  }
  const submit = () => toVerdict(send("answer", { id, response: draft(), tries }));
  const giveUp = () => toVerdict(send("show", { id }));
  const ready = Boolean(draft()) && !card.tried.includes(draft());
  const pointing = setting.young && !done;
  const promptId = `${context.id}-${id}`.replace(/\s/g, "-");
  return h(
    ".sb-question.sb-card.sb-stack",
    {
      key: id,
      role: "group",
      "aria-labelledby": promptId,
      class: card.predict && "sb-prediction",
      "data-question": id,
      "data-done": done,
    },
    card.label && h("p.sb-kicker", card.label),
    markup(".sb-prompt.sb-words", card.prompt, { id: promptId, lang: setting.language }),
    setting.young && readAloud(spoken(card), setting.language ?? root.lang),
    h(
      ".sb-question-control",
      // A hand here would seem to point at one of the answers.
      { "data-beckons": pointing && !ready },
      control(card, draft(), change, submit, setting),
    ),
    !done && "help" in form && form.help && h("p.sb-muted", form.help),
    !done &&
      h(
        ".sb-question-actions.sb-row",
        button([setting.young && icon("✓"), card.submit, pointing && ready && hand()], submit, {
          class: "sb-primary",
          enabled: ready || !setting.young,
          costly: Boolean(draft()) && String(tries),
        }),
        card.giveUp &&
          button([setting.young && icon("💡"), card.giveUp], giveUp, {
            key: "show",
            costly: true,
            class: "sb-quiet",
          }),
      ),
    card.verdict && verdictBox(card.verdict, tries),
    card.assumes && h("p.sb-assumes.sb-muted", card.assumes),
  );
}

/** @param {Py.OutcomeCard} card */
export function outcomeCard(card) {
  const { form, verdict } = card;
  return h(
    ".sb-reveal.sb-prediction.sb-card.sb-stack",
    { key: card.id, "data-question": card.id },
    card.label && h("p.sb-kicker", card.label),
    markup(".sb-prompt.sb-words", card.prompt),
    form.kind === "sketch" && sketch(form, card.truth, numbers(card.response), null),
    h(
      ".sb-reveal-facts",
      card.facts.map(([name, value]) => h("p.sb-column", h("span.sb-muted", name), h("b", value))),
    ),
    (verdict.title || verdict.html) && verdictBox(verdict, 1),
    card.assumes && h("p.sb-assumes.sb-muted", card.assumes),
  );
}

/** Take the keyboard and the reader to a question that has just come up. @param {Element} root */
export function startOnQuestion(root) {
  const first = root.querySelector(".sb-typed, .sb-reply, .sb-tile:not([aria-disabled])");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
}

/** @param {Py.QuestionCard} card */
function spoken({ form, verdict, prompt, done }) {
  const options = form.kind === "choice" ? form.options.map(({ label }) => `${label}?`) : [];
  return [verdict?.title, verdict?.html, ...(done ? [] : [prompt, ...options])].join(" ");
}

/** @param {Py.QuestionVerdict} verdict @param {number} tries */
function verdictBox({ tone, title, html }, tries) {
  return h(
    ".sb-verdict",
    // A new element for each verdict, so that its entrance plays again.
    { key: tries + title + html, class: `sb-verdict-${tone}`, tabindex: -1 },
    title && h("p.sb-verdict-title", icon(ICONS[tone]), title),
    html && markup(".sb-words", html),
  );
}

/**
 * @param {Pick<Py.QuestionCard, "form" | "tried" | "truth">} card @param {string} response
 * @param {Change} change @param {() => void} submit
 * @param {Py.QuestionSetting & {whose?: string}} setting `whose` names a sketch in its key
 */
export function control({ form, tried, truth }, response, change, submit, { young, whose }) {
  if (form.kind === "choice") return choices(form, tried, response, change);
  if (form.kind === "tiles") return tiles(form, numbers(response), change, young);
  if (form.kind === "sketch") {
    const redrawn = change && ((/** @type {number[]} */ bars) => change(bars.join(" ")));
    return sketch(form, truth, numbers(response), redrawn, whose);
  }
  const field = {
    ...typing(response, (text) => change?.(text)),
    maxlength: form.longest,
    readonly: !change,
    placeholder: tr("Your answer"),
    "aria-label": tr("Your answer"),
  };
  if (form.kind === "written") {
    return change
      ? h("textarea.sb-input.sb-written", { ...field, rows: 3 })
      : h("p.sb-written", response);
  }
  // No numeric keypad: it would have no / or % key.
  return h("input.sb-input.sb-typed", {
    ...field,
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && change && submit(),
  });
}

/** @param {Py.ChoiceForm} form @param {string[]} tried @param {string} response @param {Change} change */
function choices({ options }, tried, response, change) {
  const brief = options.every(({ label }) => label.length <= 12);
  const words = options.flatMap(({ label }) => label.split(" "));
  const letters = Math.max(...words.map((word) => word.length));
  return h(
    ".sb-replies",
    { class: brief && "sb-replies-brief", style: `--letters:${letters}` },
    options.map(({ id, label, html }) =>
      button(markup("span", html), () => change?.(id), {
        class: tried.includes(id) ? "sb-reply sb-reply-tried" : "sb-reply",
        enabled: Boolean(change),
        "aria-label": label,
        "aria-pressed": id === response,
      }),
    ),
  );
}

/** @param {Py.TilesForm} form @param {number[]} picked @param {Change} change @param {boolean} pips */
function tiles(form, picked, change, pips) {
  /** @param {number} tile */
  const toggle = (tile) => {
    const others = picked.filter((each) => each !== tile);
    change?.((picked.includes(tile) ? others : [...others, tile]).join(" "));
  };
  const rack = form.tiles.map((tile) => ({
    ...tile,
    picked: picked.includes(tile.number),
    enabled: Boolean(change) && tile.standing,
  }));
  return h(".sb-question-box", REPEATS, box(rack, toggle, { pips }));
}
