// The controls around every tab, with which the teacher moves, holds and pauses the class.

import { button, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { inClass } from "../address.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {TabContext} context */
export function steeringBar({ state, act }) {
  const { pace, status } = state.steering;
  const page = state.featured;
  return h(
    "section.sb-steering.sb-row.sb-form-row.sb-card",
    { "aria-label": tr("Steer the class") },
    classPicker(state),
    h(
      ".sb-steering-group.sb-row.sb-form-row",
      { key: "page" },
      select(tr("Today's page"), state.pages, page, (chosen) => act("feature", { page: chosen })),
      button(tr("Send everyone there"), () => act("send", { page })),
    ),
    pace && paceControls(pace, act),
    h("p", { role: "status" }, status),
  );
}

/** The class's name, and the way to the others. @param {Py.TeacherState} state */
function classPicker({ name, classes }) {
  const several = classes.length > 1;
  /** @param {string} home */
  const go = (home) => location.assign(`${home}teacher${location.hash}`);
  return h(
    ".sb-steering-group.sb-row.sb-form-row.sb-steering-class",
    { key: "class" },
    h("h2.sb-teacher-name", { translate: "no", class: several && "sb-hidden" }, name),
    several && select(tr("Go to class"), classes, inClass(), go),
  );
}

/** @param {TabContext} context */
export function pauseButton({ state, act }) {
  const { paused } = state.steering;
  const label = paused ? tr("Let them carry on") : tr("Pause every screen");
  return button(label, () => act("pause", { paused: !paused }), {
    class: "sb-primary sb-steering-pause",
  });
}

/** Whichever end is chosen, the other gives way. @param {Py.PaceView} pace @param {TabContext["act"]} act */
function paceControls({ page, steps, first, last }, act) {
  const options = steps.map((label, at) => ({ value: at + 1, label }));
  /** @type {import("../../../../ui/look/controls.js").Option<number | null>[]} */
  const ends = [{ value: null, label: tr("No limit") }, ...options];
  /** @param {number} step */
  const bring = (step) => act("pace", { page, first: step, last: last && Math.max(last, step) });
  /** @param {number | null} step */
  const stop = (step) => act("pace", { page, first: Math.min(first, step ?? first), last: step });
  const next = last && last < steps.length && last + 1;
  return h(
    ".sb-steering-group.sb-row.sb-form-row.sb-steering-pace",
    { key: "pace" },
    select(tr("Bring everyone up to"), options, first, bring),
    select(tr("Stop after"), ends, last, stop),
    next && button(tr("Open step {number}", { number: next }), () => stop(next)),
  );
}
