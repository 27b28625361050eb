import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export type Writing = readonly [file: string, content: string | Uint8Array];

export function writeFile([file, content]: Writing): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
