import { button, segmented } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { fill, tr } from "../../../../ui/look/text.js";
import { inClass } from "../address.js";
import { aliasName } from "./aliases.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @type {{value: Py.PupilsTab["admission"], label: string}[]} */
const ADMISSIONS = [
  { value: "open", label: tr("Anyone") },
  { value: "closed", label: tr("No newcomers") },
  { value: "list", label: tr("Only by pass") },
];

let listed = 0;

/** The choice is the alias whose row is unfolded. @param {Py.PupilsTab} view @param {TabContext} context */
export function pupilsTab({ admission, pupils, moved }, context) {
  listed = pupils.length;
  const about = {
    open: tr(
      "The class's link gives a newcomer an alias at once. To keep the aliases below as your list, choose Only by pass, and print the cards.",
    ),
    closed: tr("Pupils come back on a tablet that they have used, or by their pass."),
    list: tr("The class's link asks for a pass. Scanning a card needs no typing."),
  };
  const present = pupils.filter((pupil) => !pupil.removed);
  const removed = pupils.filter((pupil) => pupil.removed);
  /** @param {Py.ListedPupil[]} some */
  const rows = (some) =>
    h(
      "ul.sb-pupils-list.sb-lines",
      some.map((pupil) => row(pupil, present, context)),
    );
  const aboutLabels = tr(
    "Names and passes are for you and the cards alone. Keep this tab off the projector.",
  );
  return h(
    ".sb-pupils.sb-stack",
    moved && h("p.sb-notice", { role: "alert" }, moved),
    h(
      ".sb-split",
      h(
        "section.sb-card.sb-stack",
        h("h2", tr("Who can get in")),
        segmented(tr("Who can get in"), ADMISSIONS, admission, (who) =>
          context.act("admit", { who }),
        ),
        h("p", about[admission]),
        present.length > 0 &&
          h(".sb-row", link("cards", {}, tr("Print cards"), { class: "sb-primary" })),
      ),
      pasteForm(context),
    ),
    h("p.sb-muted", pupils.length ? aboutLabels : tr("Pupils will be listed here as they join.")),
    rows(present),
    removed.length > 0 && [h("h2", tr("Removed, with their work kept")), rows(removed)],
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
    h("h2", tr("Paste a list of names")),
    h("textarea.sb-input", { ...field, "aria-label": tr("Paste a list of names") }),
    h("p.sb-muted", tr("One pupil on each line. The class will then ask for passes.")),
    h("button.sb-button", tr("Add pupils")),
  );
}

/** @param {Py.ListedPupil} pupil @param {Py.ListedPupil[]} present @param {TabContext} context */
function row(pupil, present, context) {
  const { alias, label, code, work, removed } = pupil;
  const unfolded = context.choice === alias;
  /** @param {string} action */
  const named = (action) => ({
    "aria-label": tr("{action}: {alias}", { action, alias: aliasName(alias) }),
  });
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => context.act("label", { alias, label: target.value });
  const field = { value: label, maxlength: 60, placeholder: tr("Name"), onchange };
  return h(
    "li.sb-row",
    { key: alias },
    h("input.sb-input", { ...field, ...named(tr("Name")) }),
    h("b", { translate: "no" }, aliasName(alias)),
    h("code.sb-pupils-pass", { translate: "no" }, !removed && code),
    h("small.sb-muted", tr("Entries: {count}", { count: work })),
    button(tr("More"), () => context.choose(unfolded ? "" : alias), {
      ...named(tr("More")),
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
  const merging = tr("In {name}, give all the work of {pupil} to {kept}? This cannot be undone.");
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const kept = others.find((other) => other.alias === new FormData(event.target).get("into"));
    if (
      kept &&
      sure(merging, {
        kept: fullName(kept),
      })
    ) {
      act("merge", { alias, into: kept.alias });
    }
  }
  const options = others.map((other) =>
    h("option", { key: other.alias, value: other.alias }, fullName(other)),
  );
  const into = h(
    "select.sb-input",
    { name: "into", required: true, "aria-label": tr("The same pupil as") },
    h("option"),
    options,
  );
  const setRemoved = () => act("remove_pupil", { alias, removed: !removed });
  const replacing = tr(
    "Give {pupil}, of {name}, a new card? The old pass and its devices will stop working.",
  );
  const erasing = tr(
    "Erase {pupil} and all their work from {name}, and from its restored copies, for good? Backups and exports that you have downloaded are not changed.",
  );
  return [
    !removed && [
      link("cards", { alias }, tr("Show the card")),
      button(tr("Replace the card"), () => sure(replacing) && act("replace_card", { alias })),
    ],
    link("pupil.xlsx", { choice: alias }, tr("Export"), { download: true }),
    button(removed ? tr("Put back") : tr("Remove"), setRemoved, { costly: true }),
    button(tr("Erase"), () => sure(erasing) && act("erase_pupil", { alias })),
    !removed &&
      others.length > 0 &&
      h(
        "form.sb-row",
        { onsubmit },
        h("label.sb-field", h("span", tr("The same pupil as")), into),
        h("button.sb-button", tr("Merge")),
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
