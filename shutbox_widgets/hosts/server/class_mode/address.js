/** The address of `path` in this page's class. @param {string} [path] such as /teacher */
export function inClass(path = "/") {
  return document.body.dataset.home + path.slice(1);
}
