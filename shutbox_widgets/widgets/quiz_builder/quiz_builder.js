import { button, choiceList, choiceRow, field } from "../../ui/look/controls.js";
import { copyable } from "../../ui/look/copy.js";
import { h } from "../../ui/look/dom.js";
import { echoing } from "../../ui/look/fields.js";
import { printOnly } from "../../ui/look/print.js";
import { tr } from "../../ui/look/text.js";
import { isServedPage } from "../../ui/records/storage.js";
import { widget } from "../../ui/widget.js";
import { paper } from "../practice/sheet.js";

/** @typedef {WidgetContext<Py.QuizBuilderIntents, {copied: {line: string, message: string}}>} Context */

const isWebsite = () => new URLSearchParams(location.search).has("path");

export default widget((/** @type {Py.BuilderView} */ view, /** @type {Context} */ context) => {
  if (view.refusal) return h("p", view.refusal);
  const { send } = context;
  const { what, quiz } = view;
  const retitle = (/** @type {string} */ value) => send("set", { name: "title", value });
  return h(
    ".sb-builder.sb-split",
    h(
      ".sb-stack",
      h(
        ".sb-card.sb-stack",
        h("h2.sb-hidden", tr("Make a quiz or a homework")),
        choiceList(what, (lesson) => send("what", { lesson })),
        textField(tr("Title"), view.title, view.longest, retitle),
        quiz && choices(quiz, context),
        h(
          ".sb-row",
          button(view.isKept ? tr("Kept") : tr("Keep this"), () => send("keep"), {
            class: "sb-primary",
            enabled: !view.isKept,
          }),
          quiz && button(tr("Print A and B"), () => print(false, context)),
          quiz && button(tr("Print their keys"), () => print(true, context)),
        ),
      ),
      homework(view, context),
      view.kept.length > 0 && kept(view, context),
    ),
    quiz &&
      h(
        "section.sb-builder-preview.sb-card.sb-stack",
        { "aria-label": tr("Preview") },
        h(
          ".sb-row.sb-spread",
          h("h3", tr("Preview")),
          button(tr("New numbers"), () => send("renew"), { costly: true }),
        ),
        paper({ ...quiz.preview, title: "", blanks: [] }),
      ),
  );
});

/** @param {boolean} key @param {Context} context */
async function print(key, { send }) {
  const sheets = await send("sheets", { key });
  if (sheets) printOnly(...sheets.map(paper));
}

/** @param {string} label @param {string} value @param {number} maxlength
 * @param {(value: string) => void} change */
function textField(label, value, maxlength, change) {
  return field(label, h("input.sb-input", { ...echoing(value, change), maxlength }));
}

/** @param {Py.BuilderQuiz} quiz @param {Context} context */
function choices({ sections, feedback, numbers }, { send }) {
  /** @param {Py.BuilderSection} section @param {number} at */
  const line = (section, at) =>
    h(
      ".sb-builder-section.sb-row.sb-form-row",
      /** @type {const} */ (["topic", "level", "size"]).map((name) => {
        /** @type {Py.Choice<string | number>} */
        const choice = section[name];
        return choiceList(choice, (value) => send("section", { at, name, value }));
      }),
      sections.length > 1 &&
        button("✕", () => send("remove", { at }), {
          "aria-label": tr("Remove"),
          class: "sb-quiet",
          costly: String(sections.length),
        }),
    );
  return [
    sections.map(line),
    h(
      ".sb-row",
      { key: "add" },
      button(tr("Add a topic"), () => send("add")),
    ),
    choiceRow(feedback, (value) => send("set", { name: "feedback", value })),
    choiceRow(numbers, (value) => send("set", { name: "own_numbers", value })),
  ];
}

/** @param {Py.BuilderView} view @param {Context} context */
function homework({ page, code, site }, context) {
  const here = isServedPage() && `${addressOf(page)}${isWebsite() ? "&" : "?"}set=${code}`;
  const link = site && !isWebsite() ? `${addressOn(site, page)}&set=${code}` : here;
  const move = (/** @type {string} */ address) => context.send("site", { address });
  return h(
    ".sb-card.sb-stack",
    h("h3", tr("Set it as homework")),
    h("p", tr("Pupils open the link, and hand in a file or a code. Any change makes a new link.")),
    !isWebsite() && textField(tr("The address of your class’s website"), site, 300, move),
    link && copyable(link, tr("Copy link"), context),
    link &&
      link === here &&
      !isWebsite() &&
      h(
        "p.sb-muted",
        tr("Without a website, this link works only while this computer is in reach."),
      ),
    h("p.sb-muted", tr("A determined pupil could read the answers on a website.")),
    here &&
      h(
        ".sb-row",
        h("a.sb-button", { href: here }, tr("Try it as a pupil")),
        h("a.sb-button", { href: addressOf("notebooks/hand-ins.ipynb") }, tr("Mark hand-ins")),
      ),
  );
}

/** Another page of this host. @param {string} page */
function addressOf(page) {
  const { origin, pathname } = location;
  if (isWebsite()) return addressOn(origin + pathname, page);
  return origin + pathname.replace(/\w+\/[^/]+$/, "") + escaped(page);
}

/** A page of a website, given the address of its home page or of any notebook there.
 * @param {string} site @param {string} page */
function addressOn(site, page) {
  const root = site.replace(/[?#].*/, "").replace(/(\/app\/repl)?(\/|\/index\.html)?$/, "");
  const scheme = /^https?:\/\//i.test(root) ? "" : "https://";
  return `${scheme}${root}/app/repl/index.html?path=${escaped(page)}`;
}

/** @param {string} page */
function escaped(page) {
  return page.split("/").map(encodeURIComponent).join("/");
}

/** @param {Py.BuilderView} view @param {Context} context */
function kept({ kept }, { send }) {
  return h(
    ".sb-card.sb-stack",
    h("h3", tr("Kept on this device")),
    kept.map(([id, name]) =>
      h(
        ".sb-row",
        { key: id },
        button(name, () => send("open", { id })),
        button(tr("Remove"), () => send("forget", { id }), { class: "sb-quiet", costly: true }),
      ),
    ),
  );
}
