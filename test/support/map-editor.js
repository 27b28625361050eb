import { edgeEnds, hexShape, parseHex } from '../../src/boards/hex.ts';
import { between } from '../../src/map/geometry.ts';

const FLAT = { shift: 'down' };

/** The middle of a hex, and of an edge, in the drawing. */
export const hex = (id) => hexShape(FLAT, parseHex(id)).centre;
export const edge = (a, b) => between(...edgeEnds(FLAT, parseHex(a), parseHex(b)));

export const stroke = (editor, tool, ...points) => editor.stroke({ tool }, points);
export const paint = (editor, key, value, ...points) => editor.stroke({ tool: 'paint', key, value }, points);
export const seatOf = (editor, place) => editor.drawing.regions.find(({ id }) => id === place).shape.centre;

export function change(editor, place, key, value) {
  editor.selected = place;
  editor.setKey(key, value);
}
