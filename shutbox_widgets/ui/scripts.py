"""Links a widget's ES modules and their stylesheets into one script.

anywidget loads a script from a blob URL, where relative imports fail. So that static/ can hold
ordinary modules with no build step, this joins them on first use. It understands only
`import { a, b } from "./x.js"` and exported functions, constants and classes.
"""

import hashlib
import json
import os
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

THEME = Path(__file__).with_name("theme.css")
PACKAGE = Path(__file__).resolve().parents[1]

# `shutbox` sets this in its kernels to the URL of a folder of cacheable scripts.
ASSETS_VARIABLE = "SHUTBOX_ASSETS"

_IMPORT = re.compile(r'^import\s+(\{[^}]*\})\s+from\s+"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export\s+((?:async\s+)?(?:function|const|class)\s+(\w+))", re.MULTILINE)
_ADD_STYLES = """for (const [id, textContent] of %s) {
  if (!document.getElementById(id)) {
    document.head.append(Object.assign(document.createElement("style"), { id, textContent }));
  }
}
"""
# anywidget gives a module 2 s to load, which busy Wi-Fi can miss; `render` may take its time.
_FETCH_THEN_RENDER = """const offerRetry = ({ el }) => {
  el.innerHTML = `<div class="sb sb-notice" role="alert">
    <span>Part of this page did not arrive.</span><button class="sb-button">Try again</button>
  </div>`;
  el.querySelector("button").onclick = () => location.reload();
};
const fetched = import(new URL(%s, location.href)).then(
  (module) => module.default.render,
  (error) => { console.warn(error); return offerRetry; },
);
export default { render: async (props) => (await fetched)(props) };
"""


def assets_url() -> str | None:
    """Where the page can fetch scripts, or None if the kernel must send them."""
    return os.environ.get(ASSETS_VARIABLE)


def plotly_script() -> Path:
    """The plotly.js inside the plotly package, found without importing it."""
    spec = find_spec("plotly")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("Charts need plotly: pip install plotly")
    return Path(spec.origin).with_name("package_data") / "plotly.min.js"


def widget_scripts() -> dict[str, Path]:
    """Each widget's main module, which is named after its folder, by its file name."""
    modules = sorted(PACKAGE.glob("widgets/*/*.js"))
    return {module.name: module for module in modules if module.stem == module.parent.name}


def widget_script(name: str) -> str:
    """The `_esm` of the widget that widgets/NAME/NAME.js draws."""
    if url := assets_url():
        return _FETCH_THEN_RENDER % json.dumps(f"{url}{name}.js")
    return link(widget_scripts()[f"{name}.js"])


@cache
def link(entry: Path) -> str:
    """One module that does the work of `entry`, its imports, and the .css file beside each."""
    names: dict[Path, str] = {}
    scripts: list[str] = []

    def resolved(path: Path) -> str:
        def binding(found: re.Match[str]) -> str:
            target = (path.parent / found[2]).resolve()
            return f"const {found[1].replace(' as ', ': ')} = {included(target)};"

        return _IMPORT.sub(binding, path.read_text(encoding="utf-8"))

    def included(path: Path) -> str:
        if path not in names:
            source = resolved(path)
            names[path] = f"$module{len(names)}"
            exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
            body = _EXPORT.sub(r"\1", source)
            scripts.append(
                f"const {names[path]} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();"
            )
        return names[path]

    main = resolved(entry)
    sheets = [THEME, *(path.with_suffix(".css") for path in [*names, entry])]
    styles = [sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists()]
    tagged = [(f"sb-{hashlib.sha256(css.encode()).hexdigest()[:12]}", css) for css in styles]
    return "\n".join([_ADD_STYLES % json.dumps(tagged), *scripts, main])
