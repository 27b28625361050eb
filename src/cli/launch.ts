#!/usr/bin/env node
import { requireCompiled } from '../project/bytecode.ts';

// Node 20 optimises so eagerly that it takes a core from the pictures and the search index. Later ones lack this flag.
if (process.argv[2] === 'build' && process.version.startsWith('v20.'))
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=500000');

requireCompiled(`${import.meta.dirname}/command/main.cjs`);
