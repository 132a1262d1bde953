// Describe elements with `h`, then `patch` the page to match. Elements are updated in place,
// so focus, scrolling and CSS transitions carry on across views.

import { withSumsInOrder } from "./sums.js";

/** @typedef {{class?: unknown, key?: unknown, ref?: unknown, [name: string]: unknown}} Props */
/** @typedef {{tag: string, props: Props, children: (VNode | string)[]}} VNode */
/** @typedef {VNode | string | number | null | undefined | boolean | Children} Child */
/** @typedef {{[index: number]: Child, length: number, flat: unknown}} Children an array, which may nest */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();

/**
 * An element: `h("button.sb-button", { onclick }, "Roll")`. Strings are always text.
 * Props may be left out. They are attributes, except: `key` (identity among siblings), `onEVENT`,
 * `class` (added to the selector's), `value` and `checked` (set when they change), and `ref` (called
 * with the element after each patch; one with a `ref` and no children is left for it to fill).
 * @param {string} selector
 * @param {[props?: Props | Child, ...children: Child[]]} rest
 * @returns {VNode}
 */
export function h(selector, ...rest) {
  const props = isProps(rest[0]) ? /** @type {Props} */ (rest.shift()) : {};
  const children = flat(/** @type {Child[]} */ (rest));
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag: tag || "div", props: { ...props, class: names || null }, children };
}

/** @param {unknown} value */
function isProps(value) {
  return value instanceof Object && !Array.isArray(value) && !("tag" in value);
}

/** An element around each of `items`. @param {string} selector @param {Child[]} items */
export function wrapEach(selector, items) {
  return items.map((item) => h(selector, item));
}

/** @param {Child[]} children @returns {(VNode | string)[]} */
function flat(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flat(child);
    if (child == null || typeof child === "boolean" || child === "") return [];
    return typeof child === "object" ? /** @type {VNode} */ (child) : String(child);
  });
}

/**
 * Make `parent`'s children match. One that is `data-unpatched` is left where it is.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (isUnpatched(node)) continue;
    const name = node instanceof Text ? "" : identity(drawn.get(node));
    const alike = spare.get(name) ?? [];
    alike.push(node);
    spare.set(name, alike);
  }
  const wanted = flat(children).map((child) => ({
    child,
    node: spare.get(identity(child))?.shift() ?? create(parent, child),
  }));
  // Removing first means that the nodes which stay are not moved, which would drop focus.
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const { child, node } of wanted) {
    if (next && isUnpatched(next)) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") update(/** @type {Element} */ (node), child);
    else write(node, withSumsInOrder(child, parent));
  }
}

/** @param {ChildNode} node */
function isUnpatched(node) {
  return node instanceof Element && node.hasAttribute("data-unpatched");
}

/** @param {ChildNode} node @param {string} text */
function write(node, text) {
  if (node.nodeValue !== text) node.nodeValue = text;
}

/** @param {VNode | string | undefined} child */
function identity(child) {
  if (typeof child === "string") return "";
  return `${child?.tag} ${child?.props.key ?? String(child?.props.class).split(" ")[0]}`;
}

/** @param {Element} parent @param {VNode | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const inSvg = parent.namespaceURI === SVG && parent.tagName !== "foreignObject";
  return inSvg || child.tag === "svg"
    ? document.createElementNS(SVG, child.tag)
    : document.createElement(child.tag);
}

/** @param {Event} event */
function forward(event) {
  const target = /** @type {Element} */ (event.currentTarget);
  if (event.type === "click" && target.getAttribute("aria-disabled") === "true") return;
  call(drawn.get(target)?.props[`on${event.type}`], event);
}

/** @param {unknown} handler @param {unknown} argument */
function call(handler, argument) {
  if (typeof handler === "function") handler(argument);
}

/** @param {Element} element @param {VNode} vnode */
function update(element, vnode) {
  const before = drawn.get(element)?.props ?? {};
  const { props, children } = vnode;
  drawn.set(element, vnode);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name] || ["key", "ref", "value", "checked"].includes(name)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), forward);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  if (children.length || !props.ref) patch(element, children);
  // After the children, so that a select already has its options.
  for (const name of ["value", "checked"]) {
    // A choice that Python refused goes back to the view's. Typing is left alone.
    const chosen = name in props && (name === "checked" || vnode.tag === "select");
    const shown = chosen ? Reflect.get(element, name) : before[name];
    if (props[name] !== shown) Object.assign(element, { [name]: props[name] ?? "" });
  }
  call(props.ref, element);
}
