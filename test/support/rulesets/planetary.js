import { play, roundFiles } from '../campaign.js';

/** The files of a campaign on one row of tiles, from its set-up keys and a front-matter for each round. */
export function filesOf({ factions = 'karn: {}, sull: {}', size = '6x1', hexes, more = '' }, ...rounds) {
  const setUp = `---\ntitle: Test\nrules: planetary\n${more}\nfactions: { ${factions} }\nmap: { size: ${size}, hexes: { ${hexes} } }\n---\n`;
  return {
    'campaign.md': setUp,
    ...roundFiles(rounds),
  };
}

export const campaign = (...parts) => play(filesOf(...parts));

export const QUIET = ['preparation', 'offence', 'consolidation']
  .map((stage) => `${stage}: { others: pass }`)
  .join('\n');

/** Runs steps with these replies. Gives the prompts that were met, and the result if they ran to the end. */
export function drive(steps, ...replies) {
  const prompts = [];
  let step = steps.next('');
  for (const reply of replies) {
    prompts.push(step.value);
    step = steps.next(reply);
  }
  return step.done ? { prompts, result: step.value } : { prompts, next: step.value };
}
