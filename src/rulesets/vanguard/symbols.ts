import type { Drawing } from '../../model/scene.ts';
import type { Force } from './types.ts';

export const symbols: Readonly<Record<Force['force'], Drawing>> = {
  vanguard: { fill: 'M12 2 21 20 12 15.5 3 20Z' },
  main: { fill: 'M4 2h2v20H4ZM7 3h14l-4 5.5 4 5.5H7Z' },
  rearguard: { fill: 'M12 2 20 5v7c0 5-4 8.5-8 10-4-1.5-8-5-8-10V5Z' },
  pursuers: { fill: 'M2 4h5l7 8-7 8H2l7-8ZM10 4h5l7 8-7 8h-5l7-8Z' },
};
