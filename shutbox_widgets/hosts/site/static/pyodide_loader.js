// Stands in for pyodide.mjs, in our worker and in JupyterLite's.
//
// Pyodide has two small modules that use WebAssembly's garbage collection, and they crash some
// releases of iPadOS 18 (pyodide/pyodide#5428, #5670). If they do not compile, it does without.

// Each is known by a name that it exports.
const CRASHING = /JsvError_Check|trampoline_call/;
const LARGEST_BYTES = 1000;
// A worker cannot tell an iPad from a Mac. Other engines that name WebKit give its version as 537.
const WEBKIT = /AppleWebKit\/6/;

// The standard library is a zip of source, and zipimport compiles each module an extra time just to
// name its file. Python runs this as it starts, before most of Pyodide's own imports.
const SITECUSTOMIZE = `
import sys, zipimport

class Importer(zipimport.zipimporter):
    def get_filename(self, name):
        ending = "/__init__.py" if self.is_package(name) else ".py"
        return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()
`;

/** @param {{writeFile: (path: string, text: string) => void}} files @param {{sitePackages: string}} paths */
async function fsInit(files, { sitePackages }) {
  files.writeFile(`${sitePackages}/sitecustomize.py`, SITECUSTOMIZE);
}

/** @param {BufferSource} bytes */
function refuseIfCrashing(bytes) {
  if (bytes.byteLength <= LARGEST_BYTES && CRASHING.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError();
}

/** @param {{indexURL: string}} options */
export async function loadPyodide(options) {
  if (WEBKIT.test(navigator.userAgent)) {
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = async (...given) => {
      refuseIfCrashing(given[0]);
      return compile(...given);
    };
    WebAssembly.Module = new Proxy(Module, {
      construct(_, given) {
        refuseIfCrashing(given[0]);
        return Reflect.construct(Module, given);
      },
    });
  }
  const pyodide = await import(`${options.indexURL}pyodide.mjs`);
  return pyodide.loadPyodide({ fsInit, ...options });
}
