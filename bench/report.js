export const time = ({ ms }) => `${Math.round(ms)} ms`;
export const timeAndMemory = (run) => `${time(run)}, ${Math.round(run.mb)} MB`;

/** A figure, marked where it is past its goal. */
export const judged = (shown, figure, most) => (figure > most ? `${shown} (over)` : shown);
export const ratio = (ours, theirs, most) => judged(`${(ours / theirs).toFixed(2)} ×`, ours / theirs, most);

/** Prints rows, whose keys are the headings, as a Markdown table. */
export function printTable(title, rows) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, headings.map(() => '---'), ...rows.map((row) => headings.map((key) => row[key] ?? ''))];
  const widths = headings.map((_, column) => Math.max(...lines.map((cells) => String(cells[column]).length)));
  const padded = (cell, column) => String(cell).padEnd(widths[column]);
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.map(padded).join(' | ')} |`).join('\n')}`);
}
