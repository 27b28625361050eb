import { frontMatter, play } from '../campaign.js';

/** A freeform campaign from the front-matter of its set-up, then that of each round. */
export function campaign(setUp, ...rounds) {
  const [main, ...later] = [setUp, ...rounds].map((yaml) => frontMatter(yaml));
  return play({
    'campaign.md': main.replace('---\n', '---\nrules: freeform\n'),
    ...Object.fromEntries(later.map((text, index) => [`rounds/${index + 1}.md`, text])),
  });
}
