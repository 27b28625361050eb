import { isError } from '../model/diagnostic.ts';
import { compare } from '../node/diff/compare.ts';
import { comparisonText } from '../pages/news/comparison.ts';
import { printFaults } from './output/print-faults.ts';

export async function run(dir: string, { base, author }: { base: string; author?: string }): Promise<number> {
  const { comparison, diagnostics } = await compare(dir, base, author);
  const errors = diagnostics.filter(isError);
  printFaults(errors);
  console.log(comparisonText(comparison));
  return errors.length > 0 ? 1 : 0;
}
