import type { Drawing } from '../../model/scene.ts';

export const symbols: Readonly<Record<string, Drawing>> = {
  ruin: { fill: 'M3 21V9l3 2V5l4 4v4l3-1v5l3-2 1-5 4 3v8zM6 15v3h2v-3z' },
  barracks: { fill: 'M3 21V9h3v2h2V9h3V2l7 2.5-5.5 2V9H16v2h2V9h3v12h-7v-4a2 2 0 0 0-4 0v4z' },
  benefit: { fill: 'M12 3l2.6 6 6.4.6-4.9 4.2 1.5 6.3L12 16.8l-5.6 3.3 1.5-6.3L3 9.6 9.4 9z' },
  sabotaged: { fill: 'M14 2 5 14h6l-2 8 10-13h-6z' },
  frozen: { stroke: 'M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18' },
};
