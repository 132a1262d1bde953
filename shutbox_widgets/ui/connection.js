// Sends intents to Python, and notices when it stops answering.

const PATIENCE_MS = 5000;

export class Connection {
  /** Whether the kernel seems to have gone. */
  lost = false;
  #prefix = Math.random().toString(36).slice(2);
  #sent = 0;
  #timer = 0;
  /** @type {Map<string, (result: any) => void>} */
  #waiting = new Map();
  #model;
  #changed;

  /**
   * @param {any} model the anywidget model
   * @param {AbortSignal} signal
   * @param {{changed: () => void, resumed: () => void}} on
   */
  constructor(model, signal, on) {
    this.#model = model;
    this.#changed = on.changed;
    model.on("msg:custom", (/** @type {any} */ reply, /** @type {DataView[]} */ buffers) =>
      this.answered(reply.id, buffers?.[0] ?? reply.result),
    );
    const kernel = model.widget_manager?.kernel;
    const watch = (/** @type {unknown} */ _, /** @type {string} */ status) => {
      if (["dead", "restarting", "autorestarting", "disconnected"].includes(status)) {
        this.#setLost(true);
      } else if (status === "connecting") this.#expectAnswer();
      else if (status === "connected") on.resumed();
    };
    const signals = [kernel?.statusChanged, kernel?.connectionStatusChanged];
    for (const source of signals) source?.connect(watch);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      for (const source of signals) source?.disconnect(watch);
    });
  }

  /**
   * Resolves when Python has answered: with the result of a `reply` intent, else undefined.
   * @param {string} name
   * @param {Record<string, any>} [args]
   * @param {ArrayBuffer} [data] arrives as the argument `data`
   * @returns {Promise<any>}
   */
  send(name, args = {}, data = undefined) {
    const id = `${this.#prefix}-${++this.#sent}`;
    const { revision } = this.#model.get("_frame");
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      this.#expectAnswer();
      try {
        this.#model.send({ id, name, revision, arguments: args }, undefined, data ? [data] : []);
      } catch {
        this.#setLost(true);
      }
    });
  }

  /** Python has been heard from. @param {string} id @param {unknown} [result] */
  answered(id, result) {
    // Intents are answered in order, so any before this one were lost with the connection.
    for (const [waiting, resolve] of this.#waiting.has(id) ? this.#waiting : []) {
      this.#waiting.delete(waiting);
      resolve(waiting === id ? result : undefined);
      if (waiting === id) break;
    }
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#waiting.size) this.#expectAnswer();
    this.#setLost(false);
  }

  #expectAnswer() {
    this.#timer ||= window.setTimeout(() => this.#setLost(true), PATIENCE_MS);
  }

  /** @param {boolean} lost */
  #setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.#changed();
  }
}
