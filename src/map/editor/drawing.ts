import { edgeEnds, hexRegion, hexShape } from '../../boards/hex.ts';
import { copyOf, isKeys, placeListsOf, set, textAt, type DraftKeys } from '../../boards/map-draft.ts';
import { sightOf, type History } from '../../engine/history.ts';
import { toId } from '../../model/id.ts';
import type { Line, Region, Scene } from '../../model/scene.ts';
import type { Voice } from '../../words/voice.ts';
import { mapContextOf } from '../context.ts';
import { drawScene } from '../draw.ts';
import type { DrawnMap } from '../drawn-map.ts';
import { fitterFor } from '../fit.ts';
import { paletteOf } from '../palette.ts';
import { fitToPicture, type ShownPicture } from '../stretch.ts';
import type { EditedCampaign } from './campaign.ts';
import { kindOf } from './fields.ts';
import { gridOf, HexesBoard } from './hex-board.ts';
import { changeEdges } from './hex-references.ts';
import { outlineOf, type Drawn } from './places-board.ts';

/** A map as the site would draw it, with what was learnt of the campaign on the way. */
export interface Drawing extends Drawn {
  /** The last that was sound. */
  readonly start: History | undefined;
  readonly voice: Voice;
  draw(selected: string | undefined): DrawnMap;
}

const BLANK_SHEET = { x: 0, y: 0, width: 400, height: 400 };

/** Places that come later are drawn too, and an outline that has just been begun is no fault. */
function drawable(map: DraftKeys): DraftKeys {
  const copy = copyOf(map);
  for (const keys of placeListsOf(copy).flatMap((list) => Object.values(list).filter(isKeys))) {
    set(keys, 'from', undefined);
    if (outlineOf(keys).length < 3) set(keys, 'outline', undefined);
  }
  return copy;
}

/** Adds the holes, to be filled again. Hexes with a fault are drawn plainly, so that the fault can be painted out. */
function hexScene(map: DraftKeys, edges: readonly string[], sound: Scene | undefined): Scene {
  const [grid, places] = [gridOf(map), new HexesBoard(map, edges).places()];
  const [holes, plain, lines]: [Region[], Region[], Line[]] = [[], [], []];
  for (const hex of grid.hexes.values())
    if (places.has(hex.id)) plain.push(hexRegion(grid, hex));
    else holes.push({ id: hex.id, shape: hexShape(grid, hex), faint: true, label: '+' });
  changeEdges(map, edges, (ends, typed) => {
    const [a, b] = ends.map((end) => grid.hexes.get(end));
    if (a && b) lines.push({ style: 'border', points: edgeEnds(grid, a, b) });
    return typed;
  });
  const scene = sound ?? { regions: plain, lines };
  return { ...scene, regions: [...holes, ...scene.regions] };
}

/** As on the site, a picture is found by its name alone. */
function pictureNamed({ given: { pictures = new Map<string, ShownPicture>() } }: EditedCampaign, typed: string) {
  const nameIn = (path: string) => toId(path.slice(path.lastIndexOf('/') + 1));
  return pictures.get(typed) ?? [...pictures].find(([path]) => nameIn(path) === nameIn(typed))?.[1];
}

/** Any board but one of hexes keeps its `earlier` drawing while it has a fault. */
export function drawingOf(campaign: EditedCampaign, map: DraftKeys, earlier?: Drawing): Drawing {
  const { rules } = campaign.given;
  const [sound, isHexes] = [campaign.startWith(drawable(map)), kindOf(rules, map) === 'hexes'];
  if (!sound && !isHexes && earlier) return earlier;

  const [start, first] = [sound ?? earlier?.start, sound?.rounds[0]];
  const drawn = sound && first && rules.draw?.(sightOf(sound, { ...first, events: [] }));
  const whole = isHexes ? hexScene(map, rules.mapEdges ?? [], drawn) : (drawn ?? { regions: [] });
  const voice = campaign.voiceFor(start);
  const { scene, options } = fitToPicture(
    fitterFor(voice.language),
    whole,
    pictureNamed(campaign, textAt(map, 'image')),
  );
  const palette = paletteOf(start?.factions.values() ?? [], start?.sides.values() ?? []);
  const context = mapContextOf(voice, palette, rules.symbols, start?.sides);
  const sheet = scene.regions.length === 0 && !options.picture && { frame: BLANK_SHEET };
  const draw = (focus: string | undefined) => drawScene(scene, context, { ...options, ...sheet, detail: 'art', focus });
  return { start, voice, draw, regions: scene.regions, frame: draw(undefined).frame, picture: options.picture };
}
