import {
  button,
  choiceList,
  dropTarget,
  field,
  fileInput,
  folded,
  select,
  table,
} from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { spreadsheetButtons } from "../../ui/look/spreadsheet.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";

/** @typedef {WidgetContext<Py.HandInsIntents>} Context */

export default widget((/** @type {Py.HandInsView} */ view, /** @type {Context} */ context) => {
  if (view.refusal) return h("p", view.refusal);
  const { send } = context;
  const { work, marks } = view;
  /** @param {File[]} files */
  async function take(files) {
    const read = files.map((file) => (file.size > view.largest ? null : file.text()));
    const names = files.map((file) => file.name);
    await send("take", { names, texts: await Promise.all(read) });
  }

  return h(
    ".sb-hand-ins.sb-stack",
    dropTarget(take),
    h("h2.sb-hidden", tr("Mark hand-ins")),
    work && choiceList(work, (id) => send("choose", { id })),
    dropArea(take, context),
    classList(view, context),
    h("ul.sb-hand-ins-news", { "data-fleeting": true }, wrapEach("li", view.news)),
    view.queries.map((query) => asking(query, context)),
    marks && results(marks, view, context),
    h("p.sb-muted", tr("A determined pupil could read the answers on a website.")),
  );
});

/** A box for text that a refresh must keep. @param {string} name @param {string} label
 * @param {string} value @param {number} rows @param {Context} context */
function textBox(name, label, value, rows, { drafts }) {
  const text = () => drafts.over(name, value);
  const typed = typing(text(), (now) => drafts.set(name, `=${now}`));
  const box = h("textarea.sb-input", { ...typed, rows, spellcheck: "false" });
  return { text, box: field(label, box) };
}

/** @param {(files: File[]) => Promise<void>} take
 * @param {Context} context */
function dropArea(take, context) {
  const { send, draft } = context;
  const label = tr("Or paste their codes, or whole messages");
  const { text, box } = textBox("pasted", label, "", 2, context);

  async function mark() {
    await send("take", { names: [tr("Pasted text")], texts: [text()] });
    draft("pasted", "");
  }
  const picker = fileInput({ class: "sb-hidden", multiple: true }, take);
  return h(
    ".sb-hand-ins-drop.sb-card.sb-stack",
    { key: "drop" },
    h("p", tr("Drop your pupils’ files here, all at once. They stay on this device.")),
    h(".sb-row", h("label.sb-button.sb-primary", tr("Choose files"), picker)),
    box,
    h(".sb-row", button(tr("Mark these"), mark)),
  );
}

/** @param {Py.HandInsView} view @param {Context} context */
function classList({ pupils }, context) {
  const label = tr("One name on each line. Then you can see who has not handed in.");
  const { text, box } = textBox("pupils", label, pupils, 6, context);
  async function use() {
    await context.send("pupils", { text: text() });
    context.draft("pupils", "");
  }
  const inside = h(".sb-stack", box, h(".sb-row", button(tr("Use this list"), use)));
  return folded(tr("Your class list"), inside, { key: "list" });
}

/** @param {Py.HandInQuery} query @param {Context} context */
function asking({ code, text, whose }, { send, drafts, draft }) {
  // A keyboard passes through every option, so choosing one is not yet the teacher's word.
  const pupil = drafts.get(`whose/${code}`);

  return h(
    ".sb-hand-ins-query.sb-card.sb-row.sb-form-row",
    { key: code },
    h("p", text),
    select(whose.label, whose.options, pupil, (chosen) => draft(`whose/${code}`, chosen)),
    button(tr("It is theirs"), () => send("whose", { code, pupil }), {
      enabled: !!pupil,
      costly: true,
    }),
    button(tr("Leave it out"), () => send("whose", { code, pupil: null }), {
      class: "sb-quiet",
      costly: true,
    }),
  );
}

/** @param {Py.MarksView} marks @param {Py.HandInsView} view @param {Context} context */
function results({ head, lines, mistakes }, { name }, { send }) {
  /** @param {[string, boolean | null]} answer */
  const cell = ([typed, right]) =>
    h("td", { "data-right": `${right}` }, right !== null && (right ? "✓ " : "✗ "), typed);
  /** @param {Py.MarksLine} line */
  const row = ({ name, score, answers }) =>
    h("tr", h("th", { scope: "row" }, name), h("td", score), answers.map(cell));
  return [
    h(
      ".sb-hand-ins-marks",
      { key: "marks", tabindex: 0, role: "region", "aria-label": name },
      table(head, lines.map(row)),
    ),
    mistakes.length > 0 && [
      h("h3", tr("The commonest mistakes")),
      h("ul", wrapEach("li", mistakes)),
    ],
    h(
      ".sb-row",
      { key: "export" },
      spreadsheetButtons({ xlsx: tr("Export for Excel"), csv: tr("Export CSV") }, name, (ending) =>
        send("export", { ending }),
      ),
      button(tr("Delete these marks"), () => send("delete"), { class: "sb-quiet", costly: true }),
    ),
  ];
}
