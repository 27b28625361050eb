import type { Point, Scene, RegionShape } from '../model/scene.ts';
import type { FittedScene } from './fit.ts';
import { boundsRound, type Bounds } from './geometry.ts';

/** The side of a square picture, in the units of a scene. */
const SIDE = 520;
const PIN_RADIUS = 13;

/** A scene that runs from 0 to 100 each way, fitted to a picture of the given proportions. */
function stretched(scene: Scene, { width, height }: Pick<Bounds, 'width' | 'height'>): { scene: Scene; frame: Bounds } {
  const ratio = Math.sqrt(width / height);
  const [across, down] = [(SIDE * ratio) / 100, SIDE / ratio / 100];
  const fit = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  function fitShape(shape: RegionShape): RegionShape {
    const centre = fit(shape.centre);
    if (shape.kind === 'polygon') return { ...shape, centre, points: shape.points.map(fit) };
    if (shape.kind === 'box') return { ...shape, centre, width: shape.width * across, height: shape.height * down };
    if (shape.kind === 'hex') return { ...shape, centre };
    return {
      ...shape,
      centre,
      radius: Math.max(Math.min((shape.radius * SIDE) / 100, PIN_RADIUS * 2), PIN_RADIUS / 2),
    };
  }
  return {
    frame: boundsRound([{ x: 0, y: 0 }, fit({ x: 100, y: 100 })]),
    scene: {
      ...scene,
      regions: scene.regions.map((region) => ({ ...region, shape: fitShape(region.shape) })),
      lines: (scene.lines ?? []).map((line) => ({ ...line, points: line.points.map(fit) })),
      captions: (scene.captions ?? []).map((caption) => ({ ...caption, at: fit(caption.at) })),
    },
  };
}

export type ShownPicture = Pick<Bounds, 'width' | 'height'> & { readonly src: string };

/** Makes a scene ready to draw, on `picture` if it asks for one. */
export function fitToPicture(fit: (scene: Scene) => FittedScene, scene: Scene, picture?: ShownPicture): FittedScene {
  if (!scene.image) return fit(scene);
  const onPicture = stretched(scene, picture ?? { width: 4, height: 3 });
  const fitted = fit(onPicture.scene);
  return { ...fitted, options: { ...fitted.options, picture: picture && { ...onPicture.frame, src: picture.src } } };
}
