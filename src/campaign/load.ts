import { sealNamed } from '../engine/read/set-up.ts';
import type { ReplayOptions } from '../engine/replay.ts';
import { isSealed } from '../model/source-file.ts';
import { faultsToTell, noticesOn, type SiteWanted } from '../sealing/policy/faults.ts';
import type { Secrets } from '../sealing/policy/open.ts';
import { withoutFaultyAnswers, type SetAside } from '../sealing/policy/set-aside.ts';
import { recordIn } from '../sealing/revealed/record.ts';
import type { Files } from '../source/files.ts';
import { isSource } from '../source/paths.ts';
import { readFiles, type Sources } from '../source/read.ts';
import { check, withFaults, type Checked, type CheckOptions } from './check.ts';
import type { Host } from './host.ts';

export interface LoadedCampaign extends Checked {
  /** Set where the set-up has `seal:`. */
  readonly secrets?: Secrets & { readonly setAside: readonly SetAside[] };
}

export interface LoadOptions extends ReplayOptions {
  readonly site?: SiteWanted;
  /** Goes on past a faulty sealed answer, as a site does. */
  readonly setsAside?: boolean;
}

const usesSealing = ({ files }: Sources): boolean =>
  sealNamed(files) !== undefined || files.some(isSealed) || recordIn(files) !== undefined;

/** Reads a campaign's files, unseals them, replays them and checks their stories. Every fault is in the result. */
export async function loadCampaign(files: Files, host: Host = {}, options: LoadOptions = {}): Promise<LoadedCampaign> {
  const read = readFiles(files);
  const assets = files.paths.filter((path) => !isSource(path));
  if (!usesSealing(read)) return check(read, assets, host, options);

  const [{ unseal }, { keepingRevealed }] = await Promise.all([
    import('../sealing/policy/open.ts'),
    import('../sealing/revealed/keep.ts'),
  ]);
  const { sources, keyless, secrets } = await unseal(read, host.findKey);
  // With the key, a site has a briefing for everyone, and is published in spite of a faulty sealed answer.
  const hasBriefings = Boolean(options.site && secrets?.key);
  const replayOptions: CheckOptions = {
    ...options,
    viewers: hasBriefings ? 'all' : options.viewers,
    replayBy: (rules) => keepingRevealed(rules, secrets?.key),
  };
  const whole = await check(sources, assets, host, replayOptions);
  if (!secrets) return whole;

  const { campaign, setAside } =
    secrets.key && (options.site || options.setsAside)
      ? await withoutFaultyAnswers(whole, sources, (rest) => check(rest, assets, host, replayOptions))
      : { campaign: whole, setAside: [] };
  const mayTellSecrets = host.isPublicLog && campaign.diagnostics.length > 0 && secrets.texts.size > 0;
  const foundWithoutKey = mayTellSecrets ? (await check(keyless, assets, host, {})).diagnostics : undefined;
  return withFaults({ ...campaign, secrets: { ...secrets, setAside } }, [
    ...faultsToTell(campaign, secrets, foundWithoutKey),
    ...noticesOn(campaign, secrets, setAside, options.site),
  ]);
}
