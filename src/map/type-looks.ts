import type { Drawing } from '../model/scene.ts';
import type { PlaceType } from '../model/type-words.ts';
import type { Cover } from './landscape/covers.ts';

export interface TypeLook extends Drawing {
  readonly ground: string;
  readonly cover?: Cover;
  /** Whether it is a kind of country, which its cover alone tells on a hex. */
  readonly isTerrain?: true;
}

const [STONE, EARTH, GREEN, WATER, SPACE] = ['#b9b2a6', '#c9a878', '#b9c77f', '#6fb0d4', '#8f8fd0'];
const terrain = (ground: string, cover: Cover, drawing: Drawing): TypeLook => ({
  ground,
  cover,
  isTerrain: true,
  ...drawing,
});

export const TYPE_LOOKS: Readonly<Record<PlaceType, TypeLook>> = {
  capital: { ground: '#e0bd62', cover: 'roofs', fill: 'M2 6l5.5 5L12 3l4.5 8L22 6l-2 11H4zM4 18.5h16V21H4z' },
  ruins: {
    ground: '#b5a495',
    cover: 'rubble',
    fill: 'M2 21v-2h2V7H3V4h11l-2 3h-1v3l-3-1V7H7v12h2v-6l3 2v4h4v-9l3-2v11h3v2z',
  },
  castle: {
    ground: STONE,
    fill: 'M2 21V5h2v2h1.5V5h2v6h2V8h1.5v1.5h2V8h1.5v3h2V5h2v2H20V5h2v16h-7.5v-4a2.5 2.5 0 0 0-5 0v4z',
  },
  tower: { ground: STONE, fill: 'M6 2h2.5v2h2.2V2h2.6v2h2.2V2H18v5l-2 2 1 13H7L8 9 6 7zM11 10v4h2v-4z' },
  temple: { ground: '#d8c9a3', fill: 'M12 2l10 5v2H2V7zM4 10h3v8H4zM10.5 10h3v8h-3zM17 10h3v8h-3zM2 19h20v3H2z' },
  mine: {
    ground: '#a39380',
    cover: 'hills',
    fill: 'M5 4c7-3 16 4 15 15-1.5-4-3.5-7-5.5-8.5L5 22l-2.5-2.5L13 8.5C11 6.5 8.5 5 5 4z',
  },
  port: {
    ground: WATER,
    stroke: 'M12 7v14M8 10h8M4 14c0 9 16 9 16 0M2.5 16 4 13l3 2M21.5 16 20 13l-3 2M12 7a2.2 2.2 0 1 0-.1 0',
  },
  bridge: {
    ground: GREEN,
    fill: 'M1 8h3V6h2v1.5h12V6h2v2h3v12h-3v-3a3.2 3.2 0 0 0-6.5 0v3h-3v-3A3.2 3.2 0 0 0 4 17v3H1z',
  },
  gate: {
    ground: STONE,
    fill: 'M3 22V3h3v2h2V3h3v2h2V3h3v2h2V3h3v19h-5v-8a4 4 0 0 0-8 0v8z',
    stroke: 'M10.5 11v7M13.5 11v7',
  },
  mill: {
    ground: '#dcc778',
    cover: 'furrows',
    fill: 'M12 9 6 1 3 4zM12 9l8-6 2 4zM12 9l9 5-2 3zM12 9l-9 4 2 3zM10 11h4l2.5 11H13v-3h-2v3H7.5z',
  },
  market: {
    ground: '#dba86a',
    cover: 'roofs',
    fill: 'M4 3h16l3 7-2.7 2-2.8-2-2.7 2L12 10l-2.8 2-2.7-2-2.8 2L1 10zM4 13h2v4h12v-4h2v9H4z',
  },
  inn: {
    ground: EARTH,
    fill: 'M4 8h12v13H4zM4 6.5a2.5 2.5 0 0 1 3.5-3 3 3 0 0 1 5 0 2.5 2.5 0 0 1 3.5 3z',
    stroke: 'M16 10h4v7h-4',
  },
  factory: {
    ground: '#b07a62',
    cover: 'roofs',
    fill: 'M2 21V10l5 3v-3l5 3v-3l5 3V3h4l1 18zM5 16v2h3v-2zM11 16v2h3v-2z',
  },
  arsenal: { ground: '#8f9aa6', fill: 'M12 2l9 3c0 9-3 14-9 17C6 19 3 14 3 5zM12 5v14c4-2.5 6-6.5 6.3-12z' },
  academy: {
    ground: '#7fb5b0',
    fill: 'M2 4c4-1 7 0 9.3 2v15C9 19 6 18 2 19zM22 4c-4-1-7 0-9.3 2v15c2.3-2 5.3-3 9.3-2z',
  },
  hospital: { ground: '#d9b8b0', fill: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z' },
  arena: {
    ground: '#d8b98a',
    fill: 'M2 8c0-5 20-5 20 0v9c0 5-20 5-20 0zM5 8c0 2.5 14 2.5 14 0S5 5.5 5 8zM5 14v4h2.5v-4zM10.7 15v4h2.6v-4zM16.5 14v4H19v-4z',
  },
  graveyard: {
    ground: '#9aa392',
    cover: 'rubble',
    fill: 'M5 19V9a7 7 0 0 1 14 0v10h3v3H2v-3zM11 6v3H8.5v2H11v5h2v-5h2.5V9H13V6z',
  },
  camp: { ground: EARTH, fill: 'M12 5l11 16h-7.5L12 14l-3.5 7H1z', stroke: 'M10 2l2 3 2-3' },
  well: { ground: '#8fb8b8', fill: 'M12 2c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z' },
  cave: { ground: '#9c9488', cover: 'hills', fill: 'M1 21l3-10 5-6h6l5 5 3 11h-7v-4a4 5 0 0 0-8 0v4z' },
  station: { ground: '#9fb4c9', fill: 'M12 8a4 4 0 1 0 .1 0zM1 7h5v10H1zM18 7h5v10h-5z', stroke: 'M6 12h12M12 3v18' },
  farm: {
    ground: '#dcc778',
    cover: 'furrows',
    fill: 'M12 1c3 3 2 5 0 7-2-2-3-4 0-7zM5 7c4 0 6 2 6.5 5C7 12 5 10 5 7zM19 7c-4 0-6 2-6.5 5 4.5 0 6.5-2 6.5-5zM5 13c4 0 6 2 6.5 5C7 18 5 16 5 13zM19 13c-4 0-6 2-6.5 5 4.5 0 6.5-2 6.5-5z',
    stroke: 'M12 9v13',
  },
  city: {
    ground: '#b9aeb6',
    cover: 'roofs',
    fill: 'M1 21V12l3-3 3 3V8l2.5-7L12 8v5h2V7l3-3 3 3v6h3v8h-9v-4h-3v4zM16 9v2.5h2V9z',
  },
  town: {
    ground: '#cdbf9c',
    cover: 'roofs',
    fill: 'M1 21v-7l4.5-4 4 3.5V8L12.5 2l3 6v6l3.5-3 4 4v6h-9v-4h-3v4zM4.5 15v2.5h2V15z',
  },
  village: { ground: GREEN, cover: 'furrows', fill: 'M12 4l10 9h-3v8h-5v-5h-4v5H5v-8H2l4-3.6V5h2.5v2.2z' },
  volcano: {
    ground: '#b5695c',
    cover: 'peaks',
    fill: 'M1 22 9 9l3 2 3-2 8 13z',
    stroke: 'M12 7V2M8.5 6 6 3M15.5 6 18 3',
  },
  island: {
    ground: '#d9d29a',
    cover: 'waves',
    fill: 'M2 21c4-6 16-6 20 0zM12 7C9 2 5 4 3 8c3-2 6-2 9-1-3 1-5 3-5 6 1-3 3-5 5-6 2 1 4 3 5 6 0-3-2-5-5-6 3-1 6-1 9 1-2-4-6-6-9-1z',
    stroke: 'M12 7c-1 4-1 7 0 10',
  },
  forest: terrain('#7fae6a', 'pines', { fill: 'M12 1l5.5 8H15l5 8h-6.5v5h-3v-5H4l5-8H6.5z' }),
  jungle: terrain('#55a06a', 'trees', { fill: 'M10.5 22v-6C2 17 1 9 6 7.5 7 0 17 0 18 7.5 23 9 22 17 13.5 16v6z' }),
  garden: terrain('#9cc47a', 'trees', { fill: 'M12 22v-8C6 14 3 11 3 5c5 0 8 2 9 6 1-6 4-8 9-8 0 7-2 10-7.5 11v8z' }),
  mountains: terrain('#9c9488', 'peaks', { fill: 'M1 21 9 3l5 10 3-5 6 13zM9 7l-2 4.5 2-1 2 1z' }),
  hills: terrain('#c2b47d', 'hills', { fill: 'M1 19C4 5 11 4 14.5 13 17 8 21 10 23 19z' }),
  marsh: terrain('#7fa99a', 'reeds', { stroke: 'M3 17h18M7 21h10M12 17V4M8 17 5 8M16 17l3-9' }),
  desert: terrain('#ecc97c', 'dunes', { stroke: 'M12 21V3M6 7v4q0 3 6 3M18 5v4q0 3-6 3M5 21h14' }),
  ice: terrain('#d5e8f2', 'snow', { stroke: 'M12 2v20M3.5 7l17 10M20.5 7l-17 10M9 3.5l3 3 3-3M9 20.5l3-3 3 3' }),
  water: terrain('#4f9fd0', 'waves', {
    stroke: 'M2 7q2.5-3 5 0t5 0 5 0 5 0M2 12.5q2.5-3 5 0t5 0 5 0 5 0M2 18q2.5-3 5 0t5 0 5 0 5 0',
  }),
  wasteland: terrain('#a8957f', 'rubble', { stroke: 'M12 21V9L9 3M12 14 5 9V6M12 11l6-4V3M18 7l3 1M4 21h16' }),
  fields: terrain('#e0cb70', 'furrows', { stroke: 'M3 20 8 5M9 20l2-15M15 20 14 5M21 20 17 5' }),
  plains: terrain('#c3cf85', 'grass', { stroke: 'M3 19h18M12 19V7M8 19q0-6-3-9M16 19q0-6 3-9' }),
  asteroids: { ground: '#8c8378', fill: 'M3 9l4-5 6 1 2 6-4 5-6-1zM16 15l4-1 2 4-3 3-4-2zM18 4l3 1v3h-3zM5 19h3v3H5z' },
  nebula: { ground: '#b070c0', stroke: 'M12 12q2-1 2 1t-3 2-3-4 5-4 6 6-7 7-8-8 9-9' },
  moon: { ground: '#b8bcc8', fill: 'M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z' },
  star: { ground: '#ffd98a', fill: 'M12 1l2.5 8.5L23 12l-8.5 2.5L12 23l-2.5-8.5L1 12l8.5-2.5z' },
  planet: { ground: SPACE, fill: 'M12 5.5a6.5 6.5 0 1 0 .1 0z', stroke: 'M6 12c-9 7 2 6 7 3.5S27 6 18 8' },
};
