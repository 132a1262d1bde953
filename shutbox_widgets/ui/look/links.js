// Links that hand a widget's state on. It goes after the "#", which no server is sent.

/** This page's address with `fields`. @param {Record<string, string>} fields */
export function linkWith(fields) {
  const link = new URL(location.href);
  // Only the static site's "path" names the page. The rest, such as a token, is this user's own.
  const path = link.searchParams.get("path");
  link.search = path ? String(new URLSearchParams({ path })) : "";
  link.hash = String(new URLSearchParams(fields));
  return link.href;
}

export function linkedFields() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * Call this at each draw. `open` is called once for each address that is `meant` for the widget.
 * @param {(fields: URLSearchParams) => boolean} meant
 * @param {(fields: URLSearchParams) => unknown} open
 * @param {WidgetContext<unknown, {watching: boolean}>} context
 */
export function openLinks(meant, open, { local, root, signal }) {
  function look() {
    const fields = linkedFields();
    // Not before Python has the stored records, which would replace what the link sets.
    if (!root.hasAttribute("data-ready") || !meant(fields)) return;
    // Left in the address, it would undo the pupil's own changes at each refresh.
    history.replaceState(history.state, "", location.href.split("#")[0]);
    open(fields);
  }
  if (!local.watching) addEventListener("hashchange", look, { signal });
  local.watching = true;
  queueMicrotask(look);
}
