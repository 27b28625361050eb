import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { linesOfFaults } from '../../node/fault-lines.ts';
import type { RulesFault } from '../../node/own-rules/fault.ts';
import { fromHere } from '../../node/paths.ts';
import { coloursFor, counted, oneLine, type Colours } from './terminal.ts';

const MOST_PRINTED = 100;
const WIDTH = 100;

function excerpt({ line, column }: Diagnostic, text: string, { dim, red }: Colours): string[] {
  if (text.trim() === '') return [];
  const from = column > WIDTH ? column - WIDTH / 2 : 0;
  const margin = ' '.repeat(String(line).length);
  return [
    `  ${dim(`${line} |`)} ${oneLine(text.slice(from), WIDTH)}`,
    `  ${dim(`${margin} |`)} ${' '.repeat(column - from - 1)}${red('^')}`,
  ];
}

function describe(fault: Diagnostic, text: string, colours: Colours): string {
  const { severity, file, line, column, code, message, hint } = fault;
  const { bold, dim, green, red, yellow } = colours;
  const label = (isError(fault) ? red : yellow)(severity);
  return [
    `${bold(oneLine(`${file}:${line}:${column}`))} ${label} ${dim(`(${code})`)}`,
    ...excerpt(fault, text, colours),
    `  ${oneLine(message)}`,
    `  ${green('Fix:')} ${oneLine(hint, 800)}`,
    '',
  ].join('\n');
}

/** Prints each fault with its line, cause and fix. `file` is relative to the current folder. */
export function printFaults(faults: readonly Diagnostic[], stream: NodeJS.WriteStream = process.stderr): void {
  if (faults.length === 0) return;
  const colours = coloursFor(stream);
  const [errors, warnings] = [faults.filter(isError), faults.filter((fault) => !isError(fault))];
  const shown = [...errors, ...warnings].slice(0, MOST_PRINTED);
  const lineOf = linesOfFaults(shown);
  const told = shown.map((fault) => describe(fault, lineOf(fault), colours));
  const counts = [
    errors.length > 0 && counted(errors.length, 'error'),
    warnings.length > 0 && counted(warnings.length, 'warning'),
  ];
  const more = faults.length > shown.length ? `; the first ${MOST_PRINTED} are shown` : '';
  stream.write(`${told.join('\n')}\n${colours.bold(counts.filter(Boolean).join(' and '))}${more}.\n`);
}

export const printRulesFault = ({ folder, diagnostics }: RulesFault): void =>
  printFaults(fromHere(folder, diagnostics));
