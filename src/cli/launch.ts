#!/usr/bin/env node
import { requireCompiled } from '../node/bytecode.ts';

// Node 20 optimises so eagerly that it takes a core from the work itself. Later ones lack this flag.
if (process.version.startsWith('v20.'))
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=500000');

requireCompiled(`${import.meta.dirname}/command/main.cjs`);
