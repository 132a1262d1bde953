import { button, choiceRow } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { drawBoard } from "../board/parts.js";
import { odds } from "./odds.js";
import { picture } from "./pictures.js";
import { openGames, share } from "./sharing.js";
import { diceStep, readyGames, rulesStep, tilesStep } from "./workbench.js";

/** @typedef {Py.HouseRulesIntents & Py.WorkbenchIntents & Py.DicePickerIntents} Intents */
/** @typedef {{watching: boolean, copied: {line: string, message: string}}} Local */
/** @typedef {WidgetContext<Intents, Local> & import("../board/parts.js").Context} Context */

/** @param {Py.HouseRulesView} view @param {Context} context */
function draw(view, context) {
  const { send, root } = context;
  const { stage, next, earlier } = view;
  openGames(context);
  /** @param {Py.StageLink["stage"]} to */
  async function go(to) {
    await send("stage", { stage: to });
    root.querySelector(".sb-house-stages")?.scrollIntoView({ block: "nearest" });
    const heading = root.querySelector(".sb-house > h2");
    if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
  }
  const stages = view.stages.map((link, at) =>
    button([h("b", at + 1), h("span", link.label)], () => go(link.stage), {
      enabled: link.enabled,
      "aria-label": link.label,
      "aria-current": link.stage === stage ? "step" : null,
    }),
  );
  const onward =
    next &&
    button(next.label, () => go(next.stage), {
      enabled: next.enabled,
      class: "sb-primary sb-house-next sb-big",
    });
  const { dice, tiles, ways, predict } = view;
  const making = dice || tiles || ways || predict;
  return h(
    ".sb-house.sb-stack",
    { "data-stage": stage },
    h("nav.sb-house-stages.sb-centred", { "aria-label": tr("Steps") }, stages),
    h("h2", { class: stage === "play" && "sb-hidden", tabindex: -1 }, view.question),
    making &&
      h(
        ".sb-house-making",
        picture(view.picture),
        h(
          ".sb-house-task.sb-stack",
          { key: stage },
          dice && diceStep(dice, context),
          tiles && tilesStep(tiles, context),
          ways && rulesStep(ways, context),
          predict && prediction(predict, context),
          onward,
        ),
        h(
          ".sb-house-about",
          h("p", view.name && h("bdi", { translate: "no" }, view.name), view.sentence),
          earlier &&
            button(tr("Earlier game"), () => send("open_game", { text: earlier, stage }), {
              class: "sb-quiet",
            }),
          view.ready && readyGames(view.ready, context),
        ),
      ),
    stage === "play" && drawBoard(view, context),
    view.odds && odds(view.odds),
    view.workOut && button(view.workOut, () => send("stage", { stage })),
    view.share && share(view.share, context),
    !making && onward,
  );
}

export default widget(draw);

/** @param {Py.PredictStep} view @param {Context} context */
function prediction({ choice, classic, settled }, { send }) {
  return h(
    ".sb-house-predict.sb-stack",
    choiceRow(choice, (guess) => guess && send("predict", { guess })),
    h("p.sb-muted", settled || classic),
  );
}
