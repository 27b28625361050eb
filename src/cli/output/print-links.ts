import type { PrivateLink } from '../../club/private-links.ts';
import { oneLine } from './terminal.ts';

export function printLinks(title: string, links: readonly PrivateLink[]): void {
  console.log(`${oneLine(title)}: send each link to its own player alone.`);
  for (const { name, address } of links) console.log(`\n${oneLine(name)}\n${address}`);
}
