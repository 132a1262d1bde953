import { button, checkbox, segmented, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { confirmed } from "./parts.js";

/** @typedef {import("./parts.js").TabContext} TabContext */
/** `pupils` is null for everyone. @typedef {{due: string, pupils: string[] | null}} Audience */

/** @type {{value: "quiz" | "practice" | "lesson" | "link", label: string}[]} */
const KINDS = [
  { value: "quiz", label: tr("Quiz") },
  { value: "practice", label: tr("Practice") },
  { value: "lesson", label: tr("Lesson") },
  { value: "link", label: tr("From a link") },
];

const freshSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** What the teacher has filled in so far. */
const form = {
  kind: KINDS[0].value,
  sections: [{ topic: "totals", level: 1, size: 5 }],
  atEnd: false,
  ownNumbers: false,
  adapts: false,
  page: "",
  link: "",
  title: "",
  seed: freshSeed(),
};
let seedSet = "";
/** @type {Audience} */
const audience = { due: "", pupils: null };
/** The work whose date and pupils are being changed. @type {Audience & {id: string} | null} */
let changing = null;

/** @param {Py.WorkTab} view @param {TabContext} context */
export function workTab(view, context) {
  form.page ||= view.lessons[0]?.value;
  const set = setter(form, context);
  const isSet = seedSet === form.seed;
  return h(
    ".sb-work.sb-split",
    h(
      "section.sb-card.sb-stack",
      { "aria-label": tr("New work") },
      segmented(tr("New work"), KINDS, form.kind, set("kind")),
      content(view, context),
      form.kind !== "link" &&
        field(tr("Title"), { value: form.title, maxlength: view.longest }, set("title")),
      forWhom(audience, view, context),
      button(isSet ? tr("It is set") : tr("Set it"), () => give(context), {
        class: "sb-primary",
        enabled: !isSet,
      }),
    ),
    h(
      ".sb-stack",
      view.work.map((work) => line(work, view, context)),
      view.work.length === 0 &&
        h("p.sb-muted", tr("The work that you set is listed here, and on your pupils’ home page.")),
    ),
  );
}

/** @param {TabContext} context */
async function give({ act, redraw, refused }) {
  const { kind, sections, atEnd, ownNumbers, adapts, page, link, title, seed } = form;
  const [{ topic, level }] = sections;
  const named = { ...audience, seed, title };
  if (kind === "link") await act("set_link", { ...audience, link });
  else if (kind === "lesson") await act("set_lesson", { ...named, page });
  else if (kind === "practice") await act("set_practice", { ...named, topic, level, adapts });
  else {
    await act("set_quiz", {
      ...named,
      sections: sections.map(Object.values),
      feedback: atEnd ? "end" : "now",
      own_numbers: ownNumbers,
    });
  }
  if (!refused()) seedSet = seed;
  redraw();
}

/** Any change makes it another piece of work, so only pressing the button twice gives the same.
 * @template {object} Target @param {Target} target @param {TabContext} context */
function setter(target, { redraw }) {
  return (/** @type {keyof Target} */ name) => (/** @type {unknown} */ value) => {
    Object.assign(target, { [name]: value });
    form.seed = freshSeed();
    redraw();
  };
}

/** @param {Py.WorkTab} view @param {TabContext} context */
function content(view, context) {
  const set = setter(form, context);
  const { kind, sections } = form;
  if (kind === "lesson") return select(tr("Lesson"), view.lessons, form.page, set("page"));
  if (kind === "link")
    return field(tr("A homework link from the quiz builder"), { value: form.link }, set("link"));
  if (kind === "practice") {
    return [
      section(sections[0], view, context),
      checkbox(tr("Move each pupil up or down a level"), form.adapts, set("adapts")),
    ];
  }
  const add = () => set("sections")([...sections, { ...sections[sections.length - 1] }]);
  return [
    sections.map((each) => section(each, view, context)),
    h(".sb-row", { key: "add" }, button(tr("Add a topic"), add)),
    checkbox(tr("Keep marks back until I close it"), form.atEnd, set("atEnd")),
    checkbox(tr("Give each pupil their own numbers"), form.ownNumbers, set("ownNumbers")),
  ];
}

/** @param {typeof form.sections[0]} own @param {Py.WorkTab} view @param {TabContext} context */
function section(own, { topics, levels, most }, context) {
  const set = setter(own, context);
  const numbered = (/** @type {string} */ label, /** @type {number} */ at) => ({
    value: at + 1,
    label,
  });
  const sizes = Array.from({ length: most }, (_, at) => numbered(String(at + 1), at));
  const others = form.sections.filter((each) => each !== own);
  return h(
    ".sb-form-row.sb-row",
    select(tr("Topic"), topics, own.topic, set("topic")),
    select(tr("How hard"), levels.map(numbered), own.level, set("level")),
    form.kind === "quiz" && [
      select(tr("How many"), sizes, own.size, set("size")),
      others.length > 0 &&
        button("✕", () => setter(form, context)("sections")(others), {
          "aria-label": tr("Remove"),
          class: "sb-quiet",
          costly: String(others.length),
        }),
    ],
  );
}

/** @param {Audience} whom @param {Py.WorkTab} view @param {TabContext} context */
function forWhom(whom, view, context) {
  const set = setter(whom, context);
  const { due, pupils } = whom;
  const who = [
    { value: true, label: tr("Everyone") },
    { value: false, label: tr("Some pupils") },
  ];
  /** @param {Py.TeacherOption} pupil */
  const tick = ({ value, label }) =>
    checkbox(label, !!pupils?.includes(value), (on) =>
      set("pupils")(on ? [...(pupils ?? []), value] : pupils?.filter((each) => each !== value)),
    );
  return [
    h(
      ".sb-form-row.sb-row",
      { key: "whom" },
      segmented(tr("For whom"), who, !pupils, (all) => set("pupils")(all ? null : (pupils ?? []))),
      field(tr("Due date, if any"), { type: "date", value: due }, set("due")),
    ),
    pupils && h(".sb-work-pupils.sb-grid", view.pupils.map(tick)),
  ];
}

/** @param {string} label @param {object} props @param {(value: string) => void} change */
function field(label, props, change) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value);
  const input = h("input.sb-input", { ...props, oninput, autocomplete: "off" });
  return h("label.sb-field", { key: label }, h("span", label), input);
}

/** @param {Py.WorkLine} work @param {Py.WorkTab} view @param {TabContext} context */
function line({ id, name, about, due, pupils, closed }, view, context) {
  const { act, choose, redraw, refused } = context;
  const own = changing?.id === id && changing;
  function toggle() {
    changing = own ? null : { id, due, pupils };
    redraw();
  }
  async function save() {
    if (own) await act("change_work", own);
    if (!refused()) toggle();
  }
  function close() {
    const question = closed
      ? tr("Open {work} again? Pupils who had not finished may have seen the answers.", {
          work: name,
        })
      : tr("Close {work}? Pupils will see their marks, and a quiz’s answers.", { work: name });
    if (confirmed(question, context)) act("close_work", { id, closed: !closed });
  }
  function remove() {
    const question = tr("Delete {work}, with its quiz answers and hand-ins, for good?", {
      work: name,
    });
    if (confirmed(question, context)) act("delete_work", { id });
  }
  return h(
    "section.sb-card.sb-stack",
    { key: id, "aria-label": name },
    h("div", h("h2", name), h("p.sb-muted", about)),
    h(
      ".sb-row",
      button(tr("Marks"), () => choose(id, "markbook")),
      button(closed ? tr("Open it again") : tr("Close, and show marks"), close),
      button(tr("More"), toggle, { class: "sb-quiet", "aria-expanded": !!own }),
    ),
    own && [
      forWhom(own, view, context),
      h(".sb-row", { key: "save" }, button(tr("Save changes"), save), button(tr("Delete"), remove)),
    ],
  );
}
