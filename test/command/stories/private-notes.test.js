import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, readFiles, scratch } from '../../support/command.js';
import { inRepository, setUp } from '../../support/story.js';

test('a private note is in no page, feed, index or announcement, and a spoiler is only in its page', async () => {
  const folder = scratch(
    inRepository({
      'campaign.md': setUp('', 'A fen. %%marzipan%%'),
      'places/a1.mdx': '# Mud %%marzipan%%\n\n%%\n{marzipan} [[marzipan]]\n\n![marzipan](a.png)\n%%',
      'rounds/1.md': frontMatter(
        'title: Dawn %%marzipan%%\nbattles: [{ at: A1, between: [herons, otters], winner: herons }]',
        '%%marzipan%% Bitterns saw ||nougat||.',
      ),
    }),
  );
  expect(await chronicle(folder, ['build'])).toMatchObject({ status: 0, stderr: '' });
  const site = [...readFiles(join(folder, 'dist'))];
  const showing = (word) =>
    site.flatMap(([path, bytes]) => ((/\.pf_/.test(path) ? gunzipSync(bytes) : bytes).includes(word) ? path : []));

  expect(showing('Bitterns').join()).toMatch(/feed\.xml.*pf_fragment/);
  expect(showing('marzipan')).toEqual([]);
  expect(showing('nougat').filter((path) => !path.endsWith('.html'))).toEqual([]);
  expect((await chronicle(folder, ['announce', '--round', '1'])).stdout).toMatch(/^(?=.*Dawn)(?!.*marzipan)/s);
});
