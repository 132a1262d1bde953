// Stands in for pyodide.mjs, in our worker and in JupyterLite's.
//
// Pyodide has two small modules that use WebAssembly's garbage collection, and they crash some
// releases of iPadOS 18 (pyodide/pyodide#5428, #5670). If they do not compile, it does without.

// Each is known by a name that it exports.
const CRASHING = /JsvError_Check|trampoline_call/;
const LARGEST_BYTES = 1000;
// A worker cannot tell an iPad from a Mac. Other engines that name WebKit give its version as 537.
const WEBKIT = /AppleWebKit\/6/;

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
  return pyodide.loadPyodide(options);
}
