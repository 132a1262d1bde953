// Draws the still boxes on the home and how-to-play pages with the board's own parts.

import { h, patch } from "../../../ui/look/dom.js";
import { box } from "../../../ui/play_area/box.js";
import { stillTray } from "../../../ui/play_area/tray.js";

for (const picture of document.querySelectorAll(".sb-picture")) {
  const { tiles, open, faces, picked } = JSON.parse(picture.getAttribute("data-position") ?? "");
  const rack = tiles.map((/** @type {number} */ number) => ({
    number,
    standing: open.includes(number),
    picked: picked.includes(number),
  }));
  patch(
    picture,
    h(
      "div",
      { inert: true, style: `--tiles:${tiles.length}` },
      box(rack, () => {}, {}, stillTray(faces)),
    ),
  );
}
