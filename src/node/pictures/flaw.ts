import { error, warning, type Diagnostic } from '../../model/diagnostic.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Location } from '../../model/node.ts';

const SMALLER = 'Save a smaller copy in its place.';

const tooLarge = (limit: string, hint = SMALLER) => ({ isError: true, cause: `is past the limit of ${limit}`, hint });

const FLAWS = {
  bytes: tooLarge(`${LIMITS.pictureBytes / 1e6} MB`),
  pixels: tooLarge(`${LIMITS.picturePixels / 1e6} megapixels`),
  side: tooLarge(`${LIMITS.pictureSide} pixels a side`),
  wholePixels: tooLarge(
    `${LIMITS.wholePicturePixels / 1e6} megapixels for its format`,
    'Save a smaller copy in its place, or a JPEG that is not progressive.',
  ),
  work: tooLarge(`${LIMITS.drawingSeconds} seconds or ${LIMITS.drawingBytes / 1e6} MB to draw`, 'Export it as a PNG.'),
  heic: {
    isError: false,
    cause: 'is in HEIC, which cannot be shown',
    hint: 'Export it as JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible takes photos that way.',
  },
  damaged: {
    isError: false,
    cause: 'is damaged, or is not a picture',
    hint: 'Add it again, as JPEG, PNG, WebP, GIF, AVIF or SVG.',
  },
};

export type Flaw = keyof typeof FLAWS;

/** Why a picture cannot be shown. It is thrown, so that no cache keeps what may have been bad luck. */
export class FlawedPicture extends Error {
  readonly flaw: Flaw;

  constructor(flaw: Flaw) {
    super(`The picture ${FLAWS[flaw].cause}.`);
    this.flaw = flaw;
  }

  toDiagnostic(name: string, at: Location): Diagnostic {
    const { isError, cause, hint } = FLAWS[this.flaw];
    const message = `The picture "${name}" ${cause}.`;
    return isError ? error('too-large', at, message, hint) : warning('bad-picture', at, message, hint);
  }
}

export async function orFlaw<T>(work: Promise<T>): Promise<T | FlawedPicture> {
  return work.catch((thrown: unknown) => {
    if (thrown instanceof FlawedPicture) return thrown;
    throw thrown;
  });
}
