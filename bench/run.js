// npm run bench -- [row…] [--campaign folder]… [--runs n] [--seed n]. See docs/performance.md.
import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { copiedCampaign } from './campaigns.js';
import { printTable } from './report.js';

const JOBS = ['fresh-runner', 'photos', 'many-pages', 'builds', 'take', 'growth', 'taps'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    campaign: { type: 'string', multiple: true },
    runs: { type: 'string', default: '3' },
    seed: { type: 'string', default: String(randomInt(1e6)) },
  },
});
const unknown = positionals.find((job) => !JOBS.includes(job));
if (unknown) throw new Error(`"${unknown}" is not one of ${JOBS.join(', ')}.`);

const settings = { runs: Number(values.runs), seed: Number(values.seed), given: values.campaign?.map(copiedCampaign) };
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, seed ${settings.seed}.`);
console.log(`Each figure is the median of ${settings.runs} runs.`);

for (const name of positionals.length > 0 ? positionals : JOBS) {
  const { title, measure } = await import(`./jobs/${name}.js`);
  const rows = [];
  for await (const row of measure(settings)) rows.push(row);
  printTable(title, rows);
}
