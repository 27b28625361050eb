/** Changes one expression of a library. Compiling fails if a new version lacks it. */
const replacing = (name, id, from, to) => ({
  name,
  transform: {
    filter: { id },
    handler(code) {
      if (!code.includes(from)) this.error(`${from} is no longer there to replace`);
      return code.replace(from, to);
    },
  },
});

/** As they load, these libraries would start parts of Node that we never use, at about 2 ms each. */
export const lightStarts = [
  // It spawns only for commands that are programs of their own.
  replacing(
    'commander-without-sockets',
    /commander[/\\]lib[/\\]command\.js$/,
    "require('node:child_process')",
    "{ spawn: (...given) => require('node:child_process').spawn(...given) }",
  ),
  // A layout's simulation is stopped at once and stepped by hand, so its clock does not matter.
  replacing('d3-timer-by-date', /node_modules[/\\]d3-timer[/\\]/, 'typeof performance === "object"', 'false'),
];
