// Compiles the package into lib/. `node scripts/compile.js command` compiles that part alone.
import { compileCommand } from './compile-command.js';

const PARTS = { command: compileCommand };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
await Promise.all(wanted.map((part) => PARTS[part]()));
