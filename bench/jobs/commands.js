import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { campaignsFor } from '../campaigns.js';
import { newFolder, remove } from '../folders.js';
import { build, chronicle, ENVIRONMENT, inTurn } from '../timing.js';

export const title = 'Every command, in milliseconds';

const AUTHOR = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.org'];

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

function tasksFor({ project, folder }) {
  const git = (...args) => execFileSync('git', [...AUTHOR, ...args], { cwd: project, env: ENVIRONMENT });
  const texts = (within) => readdirSync(within, { recursive: true }).filter((path) => path.endsWith('.md'));
  const rounds = texts(join(folder, 'rounds')).map((path) => join(folder, 'rounds', path));
  const [, rules] = /^rules: *(\S+)/m.exec(readFileSync(join(folder, 'campaign.md'), 'utf8'));
  const fresh = join(newFolder(), 'club');
  function restore() {
    git('reset', '--hard');
    git('clean', '-dfx');
  }
  git('init', '--quiet');
  git('add', '.');
  git('rm', '--cached', rounds.toSorted(byNumber).at(-1));
  git('commit', '--message', 'Start');
  git('add', '.');
  git('commit', '--message', 'Play');
  // In this order, since each of the last four needs what the one before it leaves.
  return {
    init: { ...chronicle(project, 'init', fresh, '--rules', rules), before: () => remove(fresh) },
    check: { ...chronicle(project, 'check'), before: restore },
    state: chronicle(folder, 'state'),
    announce: chronicle(folder, 'announce'),
    diff: chronicle(project, 'diff', '--base', 'HEAD~'),
    'build --draft': build(project, '--draft'),
    build: build(project),
    roll: chronicle(project, 'roll'),
    keys: chronicle(project, 'keys'),
    seal: chronicle(project, 'seal', ...rounds),
    'sealed build': build(project),
    unseal: chronicle(project, 'unseal', ...rounds),
  };
}

export async function* measure(settings) {
  for await (const campaign of campaignsFor(settings, ['usual', 'large'], { waiting: true })) {
    const times = Object.entries(inTurn(settings.runs, tasksFor(campaign)));
    yield { Campaign: campaign.name, ...Object.fromEntries(times.map(([name, { ms }]) => [name, Math.round(ms)])) };
  }
}
