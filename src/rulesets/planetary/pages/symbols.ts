import type { Drawing } from '../../../model/scene.ts';

const ruins = { fill: 'M3 21V8l3 3V6l3 2v13zM11 21v-6l3 1 2-6 2 3 3-2v10h-3v-3h-3v3z' };
const forest = { fill: 'M8 3l5 8h-2l3 6H9v4H7v-4H2l3-6H3zM17 7l4 6h-1.5l2.5 5h-4v3h-2v-3h-.5l-2.3-5z' };

export const symbols: Readonly<Record<string, Drawing>> = {
  // Terrain.
  urban: { fill: 'M2 21V11h5v10zM8 21V4h7v17zM10 7v2h3V7zM10 11v2h3v-2zM16 21V9h6v12z' },
  ruins,
  mountains: { fill: 'M1 20 9 5l4.5 8.5L16 10l7 10z' },
  rough: { stroke: 'M3 11l3-4 3 4M13 9l3-4 3 4M8 19l3-4 3 4M17 18l2-3 3 3M2 18h2' },
  forest,
  // Installations.
  spaceport: { fill: 'M12 1c3 3 4 7 4 12l4 4v3l-5-2H9l-5 2v-3l4-4c0-5 1-9 4-12zM10 19h4l-2 4z' },
  'hive-city': { fill: 'M1 22l2-7h2l1-5h2l1-4h2l1-5 1 5h2l1 4h2l1 5h2l2 7z' },
  manufactorum: { fill: 'M2 21V3h4v10l5-4v4l5-4v4l6-4v12z' },
  'power-station': { fill: 'M14 1 4 14h6l-1 9 11-14h-7z' },
  'shield-generator': { stroke: 'M2 20a10 13 0 0 1 20 0zM12 20v-6M9 13l3-2 3 2' },
  'command-bastion': { fill: 'M4 3h4v3h2V3h4v3h2V3h4v7l-2 2v6l2 4H4l2-4v-6l-2-2z' },
  disabled: { stroke: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 6l12 12' },
  // Pieces.
  army: { fill: 'M5 2h2v20H5zM8 3h13l-4 5 4 5H8z' },
  marked: { stroke: 'M6 2v20M6 4h14l-4 4.5 4 4.5H6' },
  drop: { fill: 'M10 2h4v9h5l-7 8-7-8h5zM4 20h16v2H4z' },
  // Scenery.
  scenery: { fill: 'M12 3l9 9-9 9-9-9z' },
  building: { fill: 'M4 21V4h16v17h-6v-5h-4v5zM7 7v3h3V7zM14 7v3h3V7z' },
  rubble: { fill: 'M2 20l2-5 5-1 2 6zM12 20l1-7 6-1 3 8zM7 12l2-5 5 1-2 4z' },
  hill: { fill: 'M1 19c4-1 5-11 11-11s7 10 11 11z' },
  'wooded-hill': { fill: 'M1 22c4-1 5-8 11-8s7 7 11 8zM8 3l4 8H9v3H7v-3H4zM16 3l4 8h-3v3h-2v-3h-3z' },
  barricades: { fill: 'M2 19v-4h9v4zM13 19v-4h9v4zM7 13V9h10v4z' },
  'barbed-wire': { stroke: 'M1 12h22M4 8l4 8M8 8l-4 8M16 8l4 8M20 8l-4 8' },
  'tank-traps': { stroke: 'M2 19 10 7M2 7l8 12M6 6v14M14 19l8-12M14 7l8 12M18 6v14' },
};
