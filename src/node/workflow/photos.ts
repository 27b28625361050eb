import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { definitionOf } from '../../inbox/gate/head.ts';
import type { Verdict } from '../../inbox/gate/verdict.ts';
import { MOST_PHOTOS, photosIn, withPhotosShown } from '../../inbox/workflow/photos.ts';
import type { PublicVerdict } from '../../inbox/workflow/reply.ts';
import type { CampaignRun } from '../../inbox/workflow/campaign-run.ts';
import { firstFree } from '../../model/file-names.ts';
import { workflowWords } from '../../words/workflow.ts';
import { createFiles } from '../write-files.ts';
import type { Fetch } from './download.ts';
import type { IssueLetter } from './open-issues.ts';

/** Adds a letter's photos to its story, once it is taken. Gives the files written, and what to tell its sender. */
export async function addPhotos(
  fetch: Fetch,
  run: CampaignRun,
  { issue, index, campaign }: IssueLetter,
  verdict: Verdict,
) {
  const { outcome, storyFile, wasSealed } = verdict;
  const all = outcome === 'taken' || outcome === 'repeat' ? photosIn(issue.body) : [];
  const own = all.filter(({ letter }) => letter === index);
  const files = new Map<string, Buffer>();
  for (const { address } of own.filter((photo) => storyFile && all.indexOf(photo) < MOST_PHOTOS)) {
    const photo = await (await import('./download.ts')).fetchPhoto(fetch, address);
    const pathOf = (stem: string) => posix.join(posix.dirname(storyFile ?? ''), `${stem}.webp`);
    const isTaken = (stem: string) => files.has(pathOf(stem)) || existsSync(join(campaign.folder, pathOf(stem)));
    if (photo) files.set(pathOf(firstFree(`photo-${issue.number}`, isTaken)), photo);
  }

  const names = Array.from(files.keys(), (path) => posix.basename(path));
  const alt = workflowWords[definitionOf(run.head).about.language].photo;
  const stored = storyFile && names.length > 0 ? await withPhotosShown(run.head, storyFile, names, alt) : undefined;
  run.keep(stored);
  if (stored) createFiles(campaign.folder, files);
  const kept = stored ? [...files.keys()] : [];
  const notes: PublicVerdict['notes'] = [
    ...(wasSealed && kept.length > 0 ? (['photos-public'] as const) : []),
    ...(kept.length < own.length ? (['photos-lost'] as const) : []),
  ];
  return { paths: kept, notes };
}
