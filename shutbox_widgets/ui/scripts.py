"""Links a widget's ES modules and their stylesheets into one script, and translates its words.

anywidget loads a script from a blob URL, where relative imports fail. So that we can write
ordinary modules with no build step, this joins them on first use. It understands only
`import { a, b } from "./x.js"` and exported functions, constants and classes, and refuses the rest.
"""

import ast
import hashlib
import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..text import ENGLISH, current_language, tr
from ..text.messages import unfilled
from .session import current_session

# Every page and widget has these, in this order.
THEME = [
    Path(__file__).with_name("look") / "theme" / f"{name}.css"
    for name in ("palette", "text", "layout", "controls", "notices")
]
PACKAGE = Path(__file__).resolve().parents[1]

_IMPORT = re.compile(r'^import\s+(\{[^}]*\})\s+from\s+"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (const (\w+) =|(?:async )?function\*? (\w+)|class (\w+))", re.M)
_MAIN_EXPORT = re.compile(r"^export default ", re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
_NOT_UNDERSTOOD = re.compile(
    r"""^\s*(?:import|export)[\s{*"'].*|\bimport\.meta.*|\bimport\(\s*["'`]\..*""", re.MULTILINE
)
_STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
MESSAGE = re.compile(rf"\btr(?:As\(\s*{_STRING},|\()\s*{_STRING}")
# A page has its styles at once; widget.js calls this again for a widget in a shadow root.
_ADD_STYLES = """const $addStyles = (scope) => {
  for (const [id, textContent] of %s) {
    if (scope.querySelector(`#${id}`)) continue;
    scope.append(Object.assign(document.createElement("style"), { id, textContent }));
  }
};
$addStyles(document.head);
"""
# anywidget gives a module 2 s to load, which busy Wi-Fi can miss; `render` may take its time.
_FETCH_THEN_RENDER = """const [address, problem, retry] = %s;
const offerRetry = ({ el }) => {
  el.innerHTML = `<div class="sb sb-notice" role="alert">
    <span></span><button class="sb-button"></button>
  </div>`;
  el.querySelector("span").textContent = problem;
  el.querySelector("button").textContent = retry;
  el.querySelector("button").onclick = () => location.reload();
};
const fetched = import(new URL(address, location.href)).then(
  (module) => module.default.render,
  (error) => { console.warn(error); return offerRetry; },
);
export default { render: async (props) => (await fetched)(props) };
"""


def plotly_script() -> Path:
    """The plotly.js inside the plotly package, found without importing it."""
    spec = find_spec("plotly")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(tr("Charts need plotly: pip install plotly"))
    return Path(spec.origin).with_name("package_data") / "plotly.min.js"


def widget_scripts() -> dict[str, Path]:
    """Each widget's main module, which is named after its folder, by its file name."""
    modules = sorted(PACKAGE.glob("widgets/*/*.js"))
    return {module.name: module for module in modules if module.stem == module.parent.name}


def widget_script(name: str) -> str:
    """The `_esm` of the widget that widgets/NAME/NAME.js draws."""
    if url := current_session().assets:
        words = [tr("Part of this page did not arrive."), tr("Try again")]
        return _FETCH_THEN_RENDER % json.dumps([f"{url}{name}.js", *words])
    return link(widget_scripts()[f"{name}.js"])


def script_words(module: str) -> dict[str, str]:
    """For `useWords` in look/text.js: what the module and its imports say, in this language."""
    if current_language() == ENGLISH:
        return {}
    return {
        f"{sense}|{message}" if sense else message: unfilled(message, sense)
        for sense, message in _messages(PACKAGE / module)
    }


def messages_in(source: str) -> list[tuple[str, str]]:
    """The sense and the English of each call to `tr` or `trAs`."""
    found = MESSAGE.findall(source)
    return [(sense and ast.literal_eval(sense), ast.literal_eval(text)) for sense, text in found]


@cache
def _messages(path: Path) -> list[tuple[str, str]]:
    source = path.read_text(encoding="utf-8")
    imported = (_messages((path.parent / name).resolve()) for _, name in _IMPORT.findall(source))
    return sorted(set(messages_in(source)).union(*imported))


@cache
def link(entry: Path) -> str:
    """One module that does the work of `entry`, its imports, and the .css file beside each."""
    names: dict[Path, str] = {}
    scripts: list[str] = []

    def resolved(path: Path, importers: tuple[Path, ...]) -> str:
        def binding(found: re.Match[str]) -> str:
            target = (path.parent / found[2]).resolve()
            module = included(target, (*importers, path))
            return f"const {found[1].replace(' as ', ': ')} = {module};"

        if path in importers:
            raise ValueError(tr("{file} is in a circle of imports.", file=path.name))
        return _IMPORT.sub(binding, path.read_text(encoding="utf-8"))

    def included(path: Path, importers: tuple[Path, ...]) -> str:
        if path not in names:
            source = resolved(path, importers)
            names[path] = f"$module{len(names)}"
            exports = ", ".join("".join(named) for _, *named in _EXPORT.findall(source))
            body = _understood(path, _EXPORT.sub(r"\1", source))
            scripts.append(
                f"const {names[path]} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();"
            )
        return names[path]

    main = resolved(entry.resolve(), ())
    _understood(entry, _MAIN_EXPORT.sub("", _EXPORT.sub(r"\1", main)))
    sheets = [*THEME, *(path.with_suffix(".css") for path in [*names, entry])]
    styles = [sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists()]
    tagged = [(f"sb-{hashlib.sha256(css.encode()).hexdigest()[:12]}", css) for css in styles]
    return "\n".join([_ADD_STYLES % json.dumps(tagged), *scripts, main])


def _understood(path: Path, source: str) -> str:
    if found := _NOT_UNDERSTOOD.search(_COMMENT.sub("", source)):
        problem = tr("{file} cannot be linked: {line}", file=path.name, line=found[0].strip())
        raise ValueError(problem)
    return source
