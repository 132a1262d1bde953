// Props for a field that is typed in.

/** @param {string} value @param {(text: string) => unknown} change hears of each key */
export function typing(value, change) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value);
  return { value, oninput };
}

/** Python's echo lags behind the typing, so `value` is not put back while the field has the focus.
 * @param {string} value @param {(text: string) => unknown} change */
export function echoing(value, change) {
  /** @param {HTMLInputElement} input */
  function ref(input) {
    if (!input.matches(":focus")) input.value = value;
  }
  return { ref, oninput: typing(value, change).oninput, autocomplete: "off" };
}
