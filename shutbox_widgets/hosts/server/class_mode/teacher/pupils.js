import { button, segmented } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { fill } from "../../../../ui/look/text.js";
import { inClass } from "../address.js";
import { aliasName, words } from "./words.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @type {{value: Py.PupilsTab["admission"], label: string}[]} */
const ADMISSIONS = [
  { value: "open", label: words.admitAnyone },
  { value: "closed", label: words.admitJoined },
  { value: "list", label: words.admitByPass },
];

let listed = 0;

/** The choice is the alias whose row is unfolded. @param {Py.PupilsTab} view @param {TabContext} context */
export function pupilsTab({ admission, pupils, moved }, context) {
  listed = pupils.length;
  const about = { open: words.aboutOpen, closed: words.aboutClosed, list: words.aboutList };
  const present = pupils.filter((pupil) => !pupil.removed);
  const removed = pupils.filter((pupil) => pupil.removed);
  /** @param {Py.ListedPupil[]} some */
  const rows = (some) =>
    h(
      "ul.sb-pupils-list",
      some.map((pupil) => row(pupil, present, context)),
    );
  return h(
    ".sb-pupils.sb-stack",
    moved && h("p.sb-notice", { role: "alert" }, moved),
    h(
      ".sb-teacher-split",
      h(
        "section.sb-card.sb-stack",
        h("h2", words.admission),
        segmented(words.admission, ADMISSIONS, admission, (who) => context.act("admit", { who })),
        h("p", about[admission]),
        present.length > 0 &&
          h(".sb-row", link("cards", {}, words.printCards, { class: "sb-primary" })),
      ),
      pasteForm(context),
    ),
    h("p.sb-muted", pupils.length ? words.aboutLabels : words.noPupils),
    rows(present),
    removed.length > 0 && [h("h2", words.removed), rows(removed)],
  );
}

/** @param {TabContext} context */
function pasteForm({ act }) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function onsubmit(event) {
    event.preventDefault();
    const pasted = String(new FormData(event.target).get("names"));
    const before = listed;
    await act("add_names", { pasted });
    if (listed > before) event.target.reset();
  }
  const field = { name: "names", rows: 3, required: true, spellcheck: "false" };
  return h(
    "form.sb-pupils-paste.sb-card.sb-stack",
    { onsubmit },
    h("h2", words.pasteNames),
    h("textarea.sb-input", { ...field, "aria-label": words.pasteNames }),
    h("p.sb-muted", words.aboutPasting),
    h("button.sb-button", words.addPupils),
  );
}

/** @param {Py.ListedPupil} pupil @param {Py.ListedPupil[]} present @param {TabContext} context */
function row(pupil, present, context) {
  const { alias, label, code, work, removed } = pupil;
  const unfolded = context.choice === alias;
  /** @param {string} action */
  const named = (action) => ({
    "aria-label": fill(words.forPupil, { action, alias: aliasName(alias) }),
  });
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => context.act("label", { alias, label: target.value });
  const field = { value: label, maxlength: 60, placeholder: words.label, onchange };
  return h(
    "li.sb-row",
    { key: alias },
    h("input.sb-input", { ...field, ...named(words.label) }),
    h("b", { translate: "no" }, aliasName(alias)),
    h("code.sb-pupils-pass", { translate: "no" }, !removed && code),
    h("small.sb-muted", fill(words.entries, { count: work })),
    button(words.more, () => context.choose(unfolded ? "" : alias), {
      ...named(words.more),
      class: "sb-quiet",
      "aria-expanded": unfolded,
    }),
    unfolded && h(".sb-pupils-actions.sb-row", actions(pupil, present, context)),
  );
}

/** @param {Py.ListedPupil} pupil @param {Py.ListedPupil[]} present @param {TabContext} context */
function actions(pupil, present, { act, state }) {
  const { alias, removed } = pupil;
  /** @param {string} question @param {object} [more] */
  const sure = (question, more) =>
    confirm(fill(question, { pupil: fullName(pupil), name: state.name, ...more }));
  const others = present.filter((other) => other !== pupil);
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const kept = others.find((other) => other.alias === new FormData(event.target).get("into"));
    if (kept && sure(words.confirmMerge, { kept: fullName(kept) })) {
      act("merge", { alias, into: kept.alias });
    }
  }
  const options = others.map((other) =>
    h("option", { key: other.alias, value: other.alias }, fullName(other)),
  );
  const into = h(
    "select.sb-input",
    { name: "into", required: true, "aria-label": words.samePupil },
    h("option"),
    options,
  );
  const setRemoved = () => act("remove_pupil", { alias, removed: !removed });
  return [
    !removed && [
      link("cards", { alias }, words.showCard),
      button(words.replaceCard, () => sure(words.confirmReplace) && act("replace_card", { alias })),
    ],
    link("pupil.xlsx", { choice: alias }, words.export, { download: true }),
    button(removed ? words.putBack : words.remove, setRemoved, { costly: true }),
    button(words.erase, () => sure(words.confirmErase) && act("erase_pupil", { alias })),
    !removed &&
      others.length > 0 &&
      h(
        "form.sb-row",
        { onsubmit },
        h("label.sb-field", h("span", words.samePupil), into),
        h("button.sb-button", words.merge),
      ),
  ];
}

/** @param {Py.ListedPupil} pupil */
function fullName({ alias, label }) {
  return label ? `${label} (${aliasName(alias)})` : aliasName(alias);
}

/** @param {string} page @param {Record<string, string>} query @param {string} label @param {object} [props] */
function link(page, query, label, props) {
  const href = inClass(`/teacher/${page}?${new URLSearchParams(query)}`);
  return h("a.sb-button", { href, ...props }, label);
}
