// What our pages without a widget need. Each asks for its part with a data attribute.

import { patch } from "../../../ui/look/dom.js";
import { putSumsInOrder } from "../../../ui/look/sums.js";
import { guardTaps } from "../../../ui/look/taps.js";
import { useWords } from "../../../ui/look/text.js";
import { Reconnection } from "../../../ui/reconnect.js";
import { peopleSwitch } from "../../../ui/records/people.js";
import { showLeftOff } from "./left_off.js";

const { ahead, retry } = document.body.dataset;

guardTaps();
putSumsInOrder(document.body);

for (const holder of document.querySelectorAll("[data-people]")) {
  useWords(JSON.parse(holder.getAttribute("data-people") ?? ""));
  const draw = () => {
    patch(holder, peopleSwitch(draw));
    showLeftOff();
  };
  draw();
  for (const change of ["storage", "pageshow"]) addEventListener(change, draw);
}

// A link's fragment never reaches the server, so the join form carries it on.
for (const field of document.querySelectorAll("input")) {
  if (field.hasAttribute("data-fragment")) field.value += location.hash;
}

// Safari ignores <link rel="prefetch">.
if (ahead) {
  addEventListener("load", () =>
    fetch(ahead, { priority: "low" })
      .then((response) => response.blob())
      .catch(() => {}),
  );
}

if (retry) {
  const reconnection = new Reconnection(
    () => true,
    () => {},
  );
  reconnection.trying = true;
  setTimeout(() => reconnection.watch(), Number(retry) * 1000);
}
