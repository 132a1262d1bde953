// Whose records are in use. In a class that is the pupil; elsewhere, a numbered person.
// Whoever presents a lesson is a person apart.

import { button, segmented } from "../look/controls.js";
import { h } from "../look/dom.js";
import { tr } from "../look/text.js";
import { lookAgain, read, write } from "./storage.js";

const PERSON = "shutbox-person";
const PEOPLE = "shutbox-people";
const HEIR = "shutbox-heir";

/** @typedef {Py.Keeping["owner"]} Owner */

/** A device has one pupil in each class. */
const pupilKey = () => `shutbox-pupil${document.body.dataset.home ?? ""}`;

/** @param {string} key */
const count = (key) => Math.max(1, Math.min(Math.floor(Number(read(key))) || 1, 999));

/** Whether this page is for the projector. A pupil's in a class never is. */
export function isPresenting() {
  const asked = new URLSearchParams(location.search).get("present") === "1";
  return asked && !document.body.dataset.owner;
}

/** What starts the keys of this person's records. The first person's have nothing. @param {Owner} owner */
export function personPrefix(owner) {
  if (isPresenting()) return "presenter/";
  if (owner) return read(HEIR) === owner[0] ? "" : `pupil-${owner[0]}/`;
  return prefixOf(count(PERSON));
}

/** @param {number} person */
const prefixOf = (person) => (person === 1 ? "" : `person-${person}/`);

/**
 * Become someone new, if `furnish` manages to store their records.
 * @param {(prefix: string) => boolean} furnish
 * @returns {number | null} their number
 */
export function addPerson(furnish) {
  const person = Math.max(count(PEOPLE), count(PERSON)) + 1;
  if (!furnish(prefixOf(person))) return null;
  for (const key of [PEOPLE, PERSON]) write(key, String(person));
  return person;
}

/** Say which pupil has this device now, so that the last one's tabs notice. @param {Owner} owner */
export function takeDevice(owner) {
  if (!owner) return;
  const [pupil, inherits] = owner;
  // Release 0.1 kept no owner. Its records go to the first pupil of that time who comes back.
  if (inherits && !read(HEIR)) write(HEIR, pupil);
  write(pupilKey(), pupil);
}

/** Whether the device has gone to another pupil since this page opened. @param {Owner} owner */
export function handedOn(owner) {
  return Boolean(owner && (read(pupilKey()) ?? owner[0]) !== owner[0]);
}

/**
 * Starts clean for someone new, and lets anyone before them come back.
 * @param {() => void} [changed] for a page with no widget to notice
 */
export function peopleSwitch(changed) {
  const people = Math.max(count(PEOPLE), count(PERSON));
  const become = (/** @type {number} */ person) => {
    write(PEOPLE, String(Math.max(people, person)));
    write(PERSON, String(person));
    lookAgain();
    changed?.();
  };
  const options = Array.from({ length: people }, (_, index) => ({
    value: index + 1,
    label: tr("Person {number}", { number: index + 1 }),
  }));
  const current = options[count(PERSON) - 1].label;
  return h(
    ".sb-people.sb-centred",
    button(tr("Switch pupil"), () => become(people + 1), { class: "sb-quiet" }),
    people > 1 &&
      h(
        "details",
        h("summary.sb-button.sb-quiet", current, h("span", { "aria-hidden": true }, "▾")),
        segmented(tr("Who is using this?"), options, count(PERSON), become),
      ),
  );
}
