import { frontMatter, play, roundFiles } from '../campaign.js';

/** A freeform campaign from the front-matter of its set-up, then that of each round. */
export const campaign = (setUp, ...rounds) =>
  play({ 'campaign.md': frontMatter(setUp).replace('---\n', '---\nrules: freeform\n'), ...roundFiles(rounds) });
