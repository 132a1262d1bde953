/**
 * One value for the whole page. Each widget's script has its own copy of every module, so a
 * module's variables are not shared.
 * @template Value
 * @param {string} name
 * @param {() => Value} make
 * @returns {Value}
 */
export function oncePerPage(name, make) {
  const key = Symbol.for(`shutbox-${name}`);
  if (!(key in globalThis)) Reflect.set(globalThis, key, make());
  return Reflect.get(globalThis, key);
}
