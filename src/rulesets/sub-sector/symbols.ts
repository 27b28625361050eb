import type { Drawing } from '../../model/scene.ts';

/** A world's symbol is named `<type>-world`, and a hex's after its feature. */
export const symbols: Readonly<Record<string, Drawing>> = {
  'forge-world': { fill: 'M2 7h20c0 3-3 5-7 5v3l3 3v2H7v-2l3-3v-3C6 12 3 10 2 7z' },
  'fortress-world': { fill: 'M5 3h3v3h2.5V3h3v3H16V3h3v7l-2 2v9h-3.5v-5h-3v5H7v-9l-2-2z' },
  'knight-world': { fill: 'M4 3h7v7H4zM13 3h7v7h-7zM4 12h7v10c-4-2-7-5-7-10zM13 12h7c0 5-3 8-7 10z' },
  'hive-world': { fill: 'M2 21v-5l2-3 2 3v-5l2-3 2 3V7l2-6 2 6v4l2-3 2 3v5l2-3 2 3v5z' },
  'armoury-world': { fill: 'M4 17V9l3-6 3 6v8zM4 18.5h6V21H4zM14 17V9l3-6 3 6v8zM14 18.5h6V21h-6z' },
  'research-world': { stroke: 'M8 3h8M10 3v6L4 20h16L14 9V3', fill: 'M7 15h10l3 5H4z' },
  'war-world': { stroke: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 1v7M12 16v7M1 12h7M16 12h7' },
  'agri-world': { stroke: 'M12 22V3M12 9 7 5M12 9l5-4M12 14l-6-4M12 14l6-4M12 19l-6-4M12 19l6-4' },
  'ravaged-world': { stroke: 'M13 2 9 9l6 4-4 9M9 9 3 11M15 13l6-2M13 17.5l5 3' },
  'home-world': { fill: 'M3 19 2 6l6 5 4-8 4 8 6-5-1 13z' },
  stake: { stroke: 'M6 22V2', fill: 'M6 3h15l-4 5 4 5H6z' },
  spaceport: { fill: 'M12 1c3 3 4 7 3.5 12l3.5 4v3l-5-2h-4l-5 2v-3l3.5-4C8 8 9 4 12 1zM10.5 19.5h3L12 23z' },
  city: { fill: 'M2 21V11h5v10zM8.5 21V6L12 2l3.5 4v15zM17 21V9h5v12z' },
  fortress: { fill: 'M2 21V6h2.5v2H7V6h2v6h6V6h2v2h2.5V6H22v15h-8v-5h-4v5z' },
  ruins: { fill: 'M2 21v-2h2V7l4 3v9h2.5v-6l3.5-2v8h2.5V4L20 8v11h2v2z' },
  wastes: { stroke: 'M2 9c3-4 6-4 9 0M12 13c3-4 7-4 10 0M3 19c4-4 8-4 12 0' },
};
