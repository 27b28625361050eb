import { basename, dirname } from 'pathe';
import { fail, warning, type Diagnostic } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { isPicture } from '../picture-formats.ts';
import type { StoryContext } from './context.ts';
import { fileAnywhere, isOutside, nearestNamed, pathFrom, unescaped } from './find-file.ts';

/** Such as `C:\Users\…` or `~/Pictures/…`. */
const ON_OWN_COMPUTER =
  /^([a-z]:[\\/]|file:|~[\\/]|\\\\|\/(home|users|etc|tmp|var|private|storage|sdcard|root|mnt|proc)\/)/i;

export const isOnWeb = (address: string): boolean => /^(https?:)?\/\//i.test(address);

export const webPicture = ({ value, at }: Located<string>, outcome: string): Diagnostic =>
  warning(
    'bad-picture',
    at,
    `"${value}" is on another site, so it ${outcome}.`,
    'Save it beside this file, and give its name.',
  );

/** The path of the picture that a story or the set-up names. Fails if it is outside, and warns if it is missing. */
export function findPicture(
  context: StoryContext,
  typed: Located<string>,
  report: (fault: Diagnostic) => void,
): string | undefined {
  const { value, at } = typed;
  const found = fileAnywhere(context, typed);
  if (found !== undefined) return found;

  const address = unescaped(value);
  if (ON_OWN_COMPUTER.test(address) || isOutside(pathFrom(at.file, address))) {
    const message = `The picture "${address}" is outside the campaign's folder.`;
    fail('outside-campaign', at, message, 'Copy it beside this file, and give only its name.');
  }
  if (isOnWeb(address)) {
    report(webPicture(typed, 'is not shown'));
    return undefined;
  }
  const twins = nearestNamed(context, typed);
  if (twins.length > 1) {
    const message = `"${address}" could be ${twins.slice(0, 2).join(' or ')}, so neither is shown.`;
    report(warning('bad-picture', at, message, 'Give its folder too, or rename one.'));
    return undefined;
  }
  const nearby = context.assets
    .filter((path) => isPicture(path) && dirname(path) === dirname(at.file))
    .map((path) => basename(path));
  const hint = nearby.length > 0 ? suggest(basename(address), nearby) : 'Add it beside this file, or correct its name.';
  report(warning('bad-picture', at, `The picture "${address.slice(0, 200)}" is missing.`, hint));
  return undefined;
}
