import { appendFileSync } from 'node:fs';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { relativePath } from '../../node/paths.ts';
import { blocks, bullets, linesWithin, SUMMARY_ROOM } from '../../words/markdown.ts';
import { printable } from './terminal.ts';

// GitHub shows ten annotations of each kind.
const MOST_ANNOTATIONS = 10;

const escapeData = (text: string): string => printable(text).replace(/[%\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => escapeData(text).replace(/[:,]/g, encodeURIComponent);

function annotation({ severity, file, line, column, code, message, hint }: Diagnostic): string {
  const workspace = process.env['GITHUB_WORKSPACE'];
  const path = workspace ? relativePath(workspace, file) : file;
  const where = `file=${escapeProperty(path)},line=${line},col=${column},title=${escapeProperty(code)}`;
  return `::${severity} ${where}::${escapeData(`${message}\n${hint}`)}`;
}

/** In GitHub Actions, marks faults at their lines, and lists them all in the job's summary. */
export function reportToActions(faults: readonly Diagnostic[]): void {
  if (!process.env['GITHUB_ACTIONS']) return;
  const kinds = [faults.filter(isError), faults.filter((fault) => !isError(fault))];
  for (const fault of kinds.flatMap((kind) => kind.slice(0, MOST_ANNOTATIONS))) console.log(annotation(fault));
  const lines = kinds
    .flat()
    .map(({ severity, file, line, message, hint }) => `${file}, line ${line}, ${severity}: ${message} ${hint}`);
  const heading = faults.some(isError) ? 'Faults to mend' : faults.length > 0 ? 'Warnings' : 'No faults';
  const summary = process.env['GITHUB_STEP_SUMMARY'];
  if (summary) appendFileSync(summary, `${blocks([[`## ${heading}`], linesWithin(bullets(lines), SUMMARY_ROOM)])}\n\n`);
}
