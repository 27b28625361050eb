// Compiles the package into lib/. Name parts to compile only those, as in `node scripts/compile.js command`.
const PARTS = {
  command: async () => (await import('./compile-command.js')).compileCommand(),
  renderer: async () => (await import('./compile-renderer.js')).compileRenderer(),
  start: async () => (await import('./compile-start.js')).compileStart(),
  schemas: async () => (await import('./compile-schemas.js')).compileSchemas(),
  types: async () => (await import('./compile-types.js')).compileTypes(),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['command', 'renderer', 'start', 'schemas'];
await Promise.all(wanted.map((part) => PARTS[part]()));
