// Open a colleague's lesson, on For teachers. One that holds code is kept only after a warning.

import { post, root } from "./page.js";

const input = /** @type {HTMLInputElement} */ (root.querySelector("[type=file]"));
const warning = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
const problem = /** @type {HTMLElement} */ (root.querySelector("[role=alert]"));

/** The file is read once, so what is kept is what the warning showed. @param {ArrayBuffer} data */
async function receive(data, query = "") {
  const { address, code, error } = await post(
    `do/receive${query}`,
    data,
    String(root.dataset.failed),
  );
  Object.assign(problem, { textContent: error ?? "", hidden: !error });
  if (address) location.assign(address);
  if (!code) return;
  Object.assign(warning.querySelector("pre") ?? {}, { textContent: code.join("\n\n") });
  warning.returnValue = "";
  warning.onclose = () => warning.returnValue && receive(data, "?trusted=1");
  warning.showModal();
}

input.addEventListener("change", async () => {
  const [file] = input.files ?? [];
  if (file.size > Number(root.dataset.largest)) {
    Object.assign(problem, { textContent: root.dataset.tooLarge, hidden: false });
  } else await receive(await file.arrayBuffer());
  input.value = "";
});
