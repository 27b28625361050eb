#!/usr/bin/env node
import modules from 'node:module';
import { join } from 'node:path';

// Node 22 and later can keep compiled code between runs. They ignore a cache that is damaged or cannot be written.
modules.enableCompileCache?.(join(import.meta.dirname, '../.cache/compiled'));

void import('./main.ts');
