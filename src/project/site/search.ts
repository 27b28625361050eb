import { join } from 'node:path';
import { close, createIndex } from 'pagefind';

function orThrow<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`The search index could not be made: ${answer.errors.join(' ')}`);
  return answer;
}

/** Indexes the pages in a site's folder, each language by itself. */
export async function indexSite(folder: string): Promise<void> {
  try {
    const { index } = orThrow(await createIndex());
    if (!index) throw new Error('The search index could not be started');
    orThrow(await index.addDirectory({ path: folder }));
    orThrow(await index.writeFiles({ outputPath: join(folder, 'pagefind') }));
  } finally {
    await close();
  }
}
