// anywidget gives a widget 2 s to start. A slow or busy device can miss that, and anywidget then
// draws the widget but throws away everything that the kernel ever sends it.

/**
 * If that has happened, route the kernel's messages past anywidget to the ipywidgets model.
 * @param {WidgetManager | undefined} manager the host's widget manager
 * @param {string} modelId
 */
export async function recoverFromLateStart(manager, modelId) {
  const model = await manager?.get_model?.(modelId);
  try {
    // A message with no method is ignored, unless anywidget has given up.
    await model?._handle_comm_msg?.({ content: { data: {} } });
  } catch {
    const inherited = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model?.comm?.on_msg(inherited._handle_comm_msg.bind(model));
  }
}
