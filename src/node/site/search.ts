import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareIds, toId } from '../../model/id.ts';
import { plainId } from '../../model/name-match.ts';
import { spacedOut } from '../../words/spacing.ts';

const MOST_UNREAD = 32;
const UNUSED = /^pagefind-(.*ui|highlight)\./;
const TEXT_BEYOND_ASCII = />[^<>\u00c0-\uffff]*[\u00c0-\uffff][^<>]*/g;
const LATIN_WORD = /\p{sc=Latin}+/gu;
/** Maps are most of a page's bytes, and Pagefind would read them only to leave them out. */
const MAP = /<div class="map-stage">.*?<\/figure>/gs;

/** Pagefind sees through accents but not strokes, so a page that has "Żołnierze" is also given "zolnierze". */
function searchableForm(page: string): string {
  const plain = new Set<string>();
  const spaced = page.replace(TEXT_BEYOND_ASCII, (text) => {
    for (const [word] of text.matchAll(LATIN_WORD)) if (plainId(word) !== toId(word)) plain.add(plainId(word));
    return spacedOut(text);
  });
  return plain.size > 0 ? spaced.replace('</main>', `<p>${[...plain].join(' ')}</p></main>`) : spaced;
}

function orThrow<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`The search index could not be made: ${answer.errors.join(' ')}`);
  return answer;
}

/** Drops Pagefind's own search boxes, and lists the languages in order, which Pagefind leaves to chance. */
function tidy(bundle: string): void {
  for (const name of readdirSync(bundle)) if (UNUSED.test(name)) rmSync(join(bundle, name));
  const file = join(bundle, 'pagefind-entry.json');
  const entry = JSON.parse(readFileSync(file, 'utf8')) as { languages: object };
  const languages = Object.fromEntries(Object.entries(entry.languages).sort(([a], [b]) => compareIds(a, b)));
  writeFileSync(file, JSON.stringify({ ...entry, languages }));
}

/** Pagefind runs beside the build. It is handed the pages one by one, so that the index is the same on any disk. */
export async function startIndexer() {
  const { close, createIndex } = await import('pagefind');
  const { index } = orThrow(await createIndex({ excludeSelectors: ['.spoiler'] }));
  if (!index) throw new Error('The search index could not be started');
  const unread: Promise<{ errors: string[] }>[] = [];
  async function catchUp(allowed: number): Promise<void> {
    for (const answer of unread.splice(0, unread.length - allowed)) orThrow(await answer);
  }
  return {
    async add(sourcePath: string, page: string) {
      if (!page.includes('data-pagefind-body')) return;
      const content = searchableForm(page.replace(MAP, '</figure>'));
      unread.push(
        index.addHTMLFile({ sourcePath, content }).catch((thrown: unknown) => ({ errors: [String(thrown)] })),
      );
      await catchUp(MOST_UNREAD);
    },
    /** Writes the index into a site's folder. */
    async write(folder: string) {
      await catchUp(0);
      orThrow(await index.writeFiles({ outputPath: join(folder, 'pagefind') }));
      await close();
      tidy(join(folder, 'pagefind'));
    },
  };
}
