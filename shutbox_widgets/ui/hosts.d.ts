// What our scripts use of anywidget, ipywidgets and JupyterLab, what scripts.py adds, and the
// types that nearly every script names.

interface KernelSignal {
  connect(listener: (sender: unknown, status: string) => void): void;
  disconnect(listener: (sender: unknown, status: string) => void): void;
}

interface CommModel {
  _handle_comm_msg?(message: object): Promise<void>;
  comm?: { on_msg(listener: (message: object) => void): void };
}

interface WidgetManager {
  kernel?: { statusChanged?: KernelSignal; connectionStatusChanged?: KernelSignal };
  get_model?(id: string): Promise<CommModel | undefined>;
}

/** All that a host must give `render` in widget.js. */
interface WidgetModel {
  get(name: "_frame"): Py.Frame;
  send(message: object, callbacks: undefined, buffers: ArrayBuffer[]): void;
  on(event: "change:_frame", listener: () => void): void;
  on(
    event: "msg:custom",
    listener: (reply: { id: string; result?: unknown }, buffers?: DataView[]) => void,
  ): void;
  widget_manager?: WidgetManager;
  /** How long Python may be silent before it counts as lost. */
  patienceMs?: number;
}

type Child = import("./look/dom.js").Child;
type Props = import("./look/dom.js").Props;
type WidgetContext<Send = unknown, Local = object> = import("./widget.js").Context<Send, Local>;

declare function $addStyles(scope: ShadowRoot): void;
