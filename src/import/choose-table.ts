import { fail } from '../model/diagnostic.ts';
import { matching } from '../model/name-match.ts';
import { startOf } from '../model/node.ts';
import { say } from '../model/phrase.ts';
import { askPick, textOptions, type Steps } from '../model/prompt.ts';
import { suggest } from '../model/suggest.ts';
import { underHeadings, type Sheet, type HeadedSheet } from './files/sheet.ts';
import { settle, type Request } from './request.ts';

/** `fit` counts the headings that a row has of those sought, and is 0 if it lacks one that is needed. */
export function* chooseTable(
  file: string,
  sheets: readonly Sheet[],
  fit: (cells: readonly string[]) => number,
  request: Request,
): Steps<HeadedSheet> {
  const tables = sheets.flatMap((sheet) => {
    const table = underHeadings(sheet, fit);
    return table && table.rows.length > 0 ? [{ ...table, name: sheet.name }] : [];
  });
  const at = startOf(file);
  if (tables.length === 0) fail('bad-import', at, 'This file has no rows below its headings.', 'Save the table again.');
  const fitting = tables.some((each) => each.fit > 0) ? tables.filter((each) => each.fit > 0) : tables;
  const [only, other] = fitting;
  if (only && !other && request.sheet === undefined) return only;

  const names = fitting.map(({ name }) => name);
  const doubt = {
    at,
    message: `Several sheets could be meant: ${names.join(', ')}.`,
    hint: `Add --sheet "${names[0]}".`,
  };
  const typed = request.sheet ?? (yield* settle(request, doubt, askPick(say('import.sheet'), textOptions(names))));
  const [chosen] = matching(tables, typed, ({ name }) => name);
  return chosen ?? fail('unknown-name', at, `No sheet called "${typed}" has a table.`, suggest(typed, names));
}
