import { filesWithSecrets } from '../../engine/exposure.ts';
import { outlineOf } from '../../engine/history-for.ts';
import type { Replay } from '../../engine/replay.ts';
import { error, warning, type Diagnostic } from '../../model/diagnostic.ts';
import { startOf, type Location } from '../../model/node.ts';
import { KEY_FILE } from '../../model/source-file.ts';
import type { Sources } from '../../source/read.ts';

/** Files that have been replayed, with all their faults. */
export interface ReplayedSources extends Sources {
  readonly replay: Replay;
}

const WHERE = `the file ${KEY_FILE}, and on GitHub the Actions secret CHRONICLE_KEY`;

export const wrongKey = (at: Location): Diagnostic =>
  error(
    'wrong-key',
    at,
    `The key that was given is not the one for this "seal".`,
    `Put the key that this campaign was sealed with in ${WHERE}.`,
  );

export const missingKey = (at: Location): Diagnostic =>
  error(
    'no-key',
    at,
    "This campaign is sealed, and its site cannot be built without the organiser's key.",
    `Put the key in ${WHERE}. To preview without it, use "chronicle build --partial".`,
  );

export const missingSeal = (path: string): Diagnostic =>
  error(
    'missing-key',
    startOf(path),
    'This file is sealed, but the set-up has no "seal".',
    'Put the "seal:" line back.',
  );

export const badSeal = (at: Location): Diagnostic =>
  error(
    'bad-value',
    at,
    '"seal" must be the public half of a key, which starts with age1.',
    'Put back the line that "chronicle keys" wrote, or remove it and run that command. Never commit the private half.',
  );

export const notReplayed = (path: string): Diagnostic =>
  warning(
    'not-replayed',
    startOf(path),
    'There is no key to open this sealed file, so its round and those after it were not replayed.',
    'Nothing has to change. The plain files were checked for their shape, and the rest is checked with the key.',
  );

export const countsAsUnanswered = (path: string): Diagnostic =>
  warning(
    'set-aside',
    startOf(path),
    'This answer has a fault, so it counts as not given.',
    "Its sender's briefing and the organiser's say what is wrong. Replace the file, or delete it.",
  );

export const withheld = (path: string): Diagnostic =>
  error(
    'set-aside',
    startOf(path),
    "This does not fit the campaign, and to say why could give away another faction's secret.",
    'Check the names and figures with your opponent, or ask the organiser, whose briefing says what is wrong.',
  );

/** What is plain and should be sealed, or sealed and need be no longer. */
export function adviceOn({ files, replay }: ReplayedSources, seal: Location): Diagnostic[] {
  if (!replay.record) return [];
  if (outlineOf(replay).isFinished) {
    const message = 'The campaign is over, but some of its files are still sealed.';
    const hint = 'Run "chronicle unseal" on its folder, so that its site can be built even if the key is lost.';
    return files.some(({ sealed }) => sealed) ? [warning('still-sealed', seal, message, hint)] : [];
  }
  const secret = filesWithSecrets(replay);
  return files
    .filter(({ path, sealed }) => !sealed && secret.has(path))
    .map(({ path }) =>
      warning(
        'plain-secret',
        startOf(path),
        'This file holds something that is still secret, and anyone who sees the repository can read it.',
        'Seal it with "chronicle seal" before it is committed, or send it from a private link.',
      ),
    );
}

/** A fault by its file and code alone. */
export const redacted = ({ severity, file, code }: Diagnostic): Diagnostic => ({
  severity,
  ...startOf(file),
  code,
  message: 'The details could give away a secret, so they are left out here.',
  hint: 'Run "chronicle check" on a computer that has the key, to see them and the fix.',
  lineText: '',
});
