// Voilà always loads a LaTeX typesetter. A page with no LaTeX is given this idle one, in place
// of 800 kB that it would never use.

const nothing = () => {};

Object.assign(window, {
  MathJax: {
    Hub: {
      Config: nothing,
      Configured: nothing,
      Queue: nothing,
      Register: { StartupHook: nothing },
    },
  },
});
