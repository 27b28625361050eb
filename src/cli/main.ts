import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { RulesFault } from '../node/own-rules/fault.ts';
import { UsageError } from '../model/usage-error.ts';
import { builtInRules } from '../rulesets/registry.ts';
import { printable } from './output/terminal.ts';

const DIR = "a campaign's folder, a campaigns folder or the folder above that";

const numberUpTo = (most: number, hint: string) => (typed: string) => {
  if (!/^\d+$/.test(typed) || Number(typed) > most) throw new InvalidArgumentError(hint);
  return Number(typed);
};

const roundNumber = numberUpTo(Infinity, "Give a round's number, such as 3.");
const portNumber = numberUpTo(65_535, 'Give a number, such as 8080.');
const seedNumber = numberUpTo(999_999_999, 'Give a whole number of up to nine digits.');

/** A command's file exports `run`, which gives the exit status. It is loaded only when it is the one asked for. */
function onDemand<Given extends unknown[]>(
  load: () => Promise<{ run: (...given: Given) => Promise<number> | number }>,
) {
  return async (...given: Given): Promise<void> => {
    process.exitCode = await (await load()).run(...given);
  };
}

const program = new Command('chronicle')
  .description('Turns the orders and results of a wargame campaign into maps, standings and a story.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();

const [usualRules, ...otherRules] = builtInRules.keys();

const init = program
  .command('init')
  .description('start a repository with a playable campaign, or add a campaign to one')
  .argument('[dir]', "the repository's folder", '.')
  .option('--rules <id>', `${usualRules} (default), ${otherRules.join(', ')}`)
  .option('--title <text>', "the campaign's title, which also names its folder")
  .option('--factions <a,b,c>', 'their names, with commas between; "Owls @ana" adds a GitHub login')
  .option('--language <code>', 'of the site: en (default), ca or es')
  .option('--rounds <n>', 'how many it has (default: what suits its kind)')
  .option('--every <time>', 'how long a round lasts, such as "2 weeks" (default: no deadlines)')
  .option('--time-zone <zone>', "of the deadlines, such as Europe/London (default: this computer's)")
  .option('--seed <n>', 'the same number gives the same map', seedNumber)
  .option('--no-seal', 'make no key, so that orders and other secrets lie readable in the repository')
  .action(onDemand(() => import('./init.ts')));

program
  .command('publish')
  .description('put a new repository on GitHub, and build its site there')
  .argument('[dir]', "the repository's folder", '.')
  .option('--repository <name>', "an empty one, as name or owner/name (default: git's origin, or the folder's name)")
  .action(onDemand(() => import('./publish.ts')));

program
  .command('update')
  .description("move a club's repository to this release, and show any result that changes")
  .argument('[dir]', "the repository's folder", '.')
  .option('--dry-run', 'say what would change, and write nothing')
  .action(onDemand(() => import('./update.ts')));

program
  .command('check')
  .description('report every fault in the files, then what the campaign waits for')
  .argument('[dir]', DIR, '.')
  .option('--json', 'print the faults as JSON')
  .action(onDemand(() => import('./check.ts')));

program
  .command('state')
  .description("print one campaign's state as JSON")
  .argument('[dir]', "the campaign's folder", '.')
  .option('--round <n>', 'at the end of this round; 0 is the set-up', roundNumber)
  .option('--as <view>', 'as known to: public, organiser or a faction', 'public')
  .action(onDemand(() => import('./state.ts')));

program
  .command('build')
  .description('write the site')
  .argument('[dir]', DIR, '.')
  .option('--out <dir>', 'the folder to write it in', 'dist')
  .option('--site <url>', 'where it will be published, such as https://our-club.github.io/campaigns/')
  .option('--draft', "leave out the search index and the maps' PNGs")
  .option('--partial', "without the organiser's key, build as far as the first sealed file")
  .action(onDemand(() => import('./build.ts')));

program
  .command('dev')
  .description('preview the site, and follow the files as they are saved')
  .argument('[dir]', DIR, '.')
  .option('--port <n>', 'the port on localhost (default: 4321, or any that is free)', portNumber)
  .action(onDemand(() => import('./dev.ts')));

program
  .command('take')
  .description('judge the letters that forms have sent, and write those that are wanted into their campaign')
  .argument('[files...]', 'files that hold letters, with any chat round them (default: standard input)')
  .option('--in <dir>', DIR, '.')
  .option('--from <login>', 'who sent them, on GitHub (default: the organiser)')
  .option('--accept', 'as the organiser, take those that would be held')
  .option('--dry-run', 'say what would happen, and write nothing')
  .option('--json', 'print the outcomes as JSON')
  .action(onDemand(() => import('./take.ts')));

program
  .command('roll')
  .description('roll the dice that are pending or offered, and record them in a new file')
  .argument('[dir]', DIR, '.')
  .option('--take-defaults', 'go on past choices that are still on offer')
  .action(onDemand(() => import('./roll.ts')));

program
  .command('import')
  .description("turn a spreadsheet of results, a roster or another site's post into files of the campaign")
  .argument('<file>', 'CSV, TSV, .xlsx, .ros, .rosz, JSON or Markdown')
  .argument('[dir]', "the campaign's folder", '.')
  .option('--round <n>', 'for whatever has no round of its own (default: the one under way)', roundNumber)
  .option('--faction <name>', 'whose roster it is')
  .option('--columns <roles>', 'what each column holds, as date=Day,faction=Home,faction=Away,score=HG,score=AG')
  .option('--sheet <name>', 'the sheet of a workbook')
  .addOption(new Option('--dates <order>', 'how 03/04/2027 is meant').choices(['day-first', 'month-first']))
  .option('--retire', 'retire the units that a roster lacks')
  .option('--no-retire', 'keep them')
  .action(onDemand(() => import('./import.ts')));

program
  .command('diff')
  .description('say in Markdown what the files change against a git commit, as the public may know it')
  .argument('[dir]', DIR, '.')
  .requiredOption('--base <ref>', 'the branch or commit to compare with, such as main')
  .option('--author <handle>', 'point out input for factions that this GitHub user does not play')
  .action(onDemand(() => import('./diff.ts')));

program
  .command('announce')
  .description("print a round's news and who is awaited, for the club's chat")
  .argument('[dir]', "the campaign's folder", '.')
  .option('--round <n>', 'the round to tell of (default: the latest with news)', roundNumber)
  .option('--site <url>', "the site's address, to end with a link to the round")
  .action(onDemand(() => import('./announce.ts')));

program
  .command('inbox')
  .description('for the workflow: take the letters in open issues, keep deadlines, push and reply')
  .option('--roll <campaign>', 'first roll the dice of the campaign with this folder')
  .option('--take-defaults', 'roll on past choices that are still on offer')
  .action(onDemand(() => import('./inbox.ts')));

program
  .command('discord')
  .description('for the workflow: send any fresh news, with its map, to DISCORD_WEBHOOK')
  .option('--site <url>', "the site's address, to end with a link to the round")
  .action(onDemand(() => import('./discord.ts')));

program
  .command('keys')
  .description("make the organiser's key, so that files can be sealed")
  .argument('[dir]', DIR, '.')
  .option('--links', "print everyone's private link")
  .option('--site <url>', "the site's address, for the links (default: the repository's on GitHub Pages)")
  .action(onDemand(() => import('./keys.ts')));

program
  .command('seal')
  .description("encrypt files in place, so that only the organiser's key opens them")
  .argument('<files...>', 'files of a round, or answers of the set-up')
  .action(onDemand(() => import('./seal.ts')));

program
  .command('unseal')
  .description('turn sealed files back into plain ones, in place')
  .argument('<files...>', 'sealed files, or folders that hold some')
  .action(onDemand(() => import('./unseal.ts')));

program
  .command('strip')
  .description('remove the GPS location from every photo, in place, and change nothing else')
  .argument('[dir]', DIR, '.')
  .action(onDemand(() => import('./strip.ts')));

function statusAfter(thrown: unknown): number {
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : 2;
  const failure = thrown instanceof Error ? thrown : new Error(String(thrown));
  const isExpected = failure instanceof UsageError || 'syscall' in failure;
  if (process.env['CHRONICLE_DEBUG']) console.error(failure);
  else if (isExpected) console.error(`error: ${printable(failure.message)}`);
  else
    console.error(
      `error: chronicle itself failed: ${printable(failure.message)}\nPlease report it. CHRONICLE_DEBUG=1 shows where.`,
    );
  return failure instanceof UsageError ? 2 : 1;
}

// A reader such as `head` may stop listening.
process.stdout.on('error', () => process.exit());

async function main(): Promise<void> {
  // The rest of init's flags come from the rule sets, and no other command should wait for all of them to load.
  if (process.argv.includes('init')) await (await import('./init-flags.ts')).addRuleSetFlags(init);
  await program.parseAsync();
}

void main().catch(async (thrown: unknown) => {
  if (thrown instanceof RulesFault) (await import('./output/print-faults.ts')).printRulesFault(thrown);
  process.exitCode = thrown instanceof RulesFault ? 1 : statusAfter(thrown);
});
