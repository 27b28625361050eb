#!/usr/bin/env node
import { requireCompiled } from '../project/bytecode.ts';

requireCompiled(`${import.meta.dirname}/command/main.cjs`);
