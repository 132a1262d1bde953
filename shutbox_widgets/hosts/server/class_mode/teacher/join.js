import { select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { aliasName } from "./aliases.js";

/** A code in two halves, which is easier to copy. @param {string} code */
export function spaced(code) {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/** @param {Py.JoinTab} view @param {import("./parts.js").TabContext} context */
export function joinTab({ qr, origin, origins }, { state, choose }) {
  const { pupils, joined, code, door } = state;
  const address = origin.replace("http://", "") + door;
  const addresses = origins.map((value) => ({ value, label: value }));
  return h(
    ".sb-join.sb-centred",
    h("img.sb-join-qr", { src: qr, alt: tr("QR code of the link for pupils") }),
    h(
      ".sb-stack",
      h("p.sb-join-step", tr("Scan the code, or go to")),
      h(
        "p.sb-join-address",
        { translate: "no", class: address.length > 30 && "sb-join-long" },
        address.split(/(?=\/\w)/).flatMap((part) => [h("wbr"), part]),
      ),
      h("p.sb-join-step", tr("and type")),
      h("p.sb-join-code", { translate: "no" }, spaced(code)),
      origins.length > 1 && select(tr("Not connecting? Try"), addresses, origin, choose),
    ),
    h(
      "section.sb-join-pupils",
      h("h2", { "aria-live": "polite" }, joined),
      h("ul.sb-centred", pupils.map(chip)),
    ),
  );
}

/** @param {Py.JoinedPupil} pupil */
function chip({ alias, here }) {
  const dot = h("span", { role: "img", "aria-label": tr("has a page open") }, "● ");
  return h(
    "li.sb-chip",
    { key: alias, class: here && "sb-join-here" },
    here && dot,
    h("span", { translate: "no" }, aliasName(alias)),
  );
}
