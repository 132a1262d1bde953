// Sends intents to Python, and notices when it stops answering.

const PATIENCE_MS = 5000;

/** A name for one message, unique to the pupil. `crypto.randomUUID` needs HTTPS. */
export function newTicket() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

export class Connection {
  /** Whether Python seems to have gone. */
  lost = false;
  #timer = 0;
  /** @type {Map<string, (result: unknown) => void>} */
  #waiting = new Map();
  /** Those that Python keeps until a pause ends. @type {Map<string, (result: unknown) => void>} */
  #held = new Map();
  #model;
  #changed;

  /**
   * @param {WidgetModel} model
   * @param {AbortSignal} signal
   * @param {{changed: () => void, resumed: () => void}} on
   */
  constructor(model, signal, on) {
    this.#model = model;
    this.#changed = on.changed;
    model.on("msg:custom", (reply, buffers) =>
      this.answered([reply.id], buffers?.[0] ?? reply.result ?? null),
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
   * @param {string} id @param {string} name @param {object} args
   * @param {{data?: ArrayBuffer, owner?: string, played?: boolean}} [more]
   * @returns {Promise<unknown>} a `reply` intent's result, or undefined once a frame has answered
   */
  send(id, name, args, { data, ...about } = {}) {
    const { revision } = this.#model.get("_frame");
    return new Promise((resolve) => {
      // Whoever waits for a message that is being sent again goes on waiting.
      if (!this.#waiting.has(id)) this.#waiting.set(id, resolve);
      this.#expectAnswer();
      try {
        const message = { id, name, revision, arguments: args, ...about };
        this.#model.send(message, undefined, data ? [data] : []);
      } catch {
        this.#setLost(true);
      }
    });
  }

  /** Have Python look at its class. Any later message does too, so one that fails is no loss. */
  nudge() {
    try {
      this.#model.send({ name: "nudge" }, undefined, []);
    } catch {
      this.#setLost(true);
    }
  }

  /** However long these now take, the connection is not lost. @param {string[]} ids */
  held(ids) {
    for (const [id, resolve] of this.#waiting) {
      if (!ids.includes(id)) continue;
      this.#waiting.delete(id);
      if (!this.#held.has(id)) this.#held.set(id, resolve);
    }
  }

  /** Python has been heard from. @param {string[]} ids @param {unknown} [result] */
  answered(ids, result) {
    for (const id of ids) {
      this.#held.get(id)?.(result);
      this.#held.delete(id);
    }
    // Intents are answered in order, so any before these were lost with the connection.
    const waiting = [...this.#waiting];
    const last = waiting.findLastIndex(([id]) => ids.includes(id));
    for (const [id, resolve] of waiting.slice(0, last + 1)) {
      this.#waiting.delete(id);
      resolve(ids.includes(id) ? result : undefined);
    }
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#waiting.size) this.#expectAnswer();
    this.#setLost(false);
  }

  #expectAnswer() {
    const patience = this.#model.patienceMs ?? PATIENCE_MS;
    this.#timer ||= window.setTimeout(() => this.#setLost(true), patience);
  }

  /** @param {boolean} lost */
  #setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.#changed();
  }
}
