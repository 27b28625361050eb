import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { bytesOf } from '../../sealing/keys.ts';
import { asking, unless, type Remote } from './remote.ts';
import { sealedBox } from './sealed-box.ts';

const SECRET = { secret_name: 'CHRONICLE_KEY' };

const pagesOf = async ({ github, at }: Remote) =>
  (await unless([404], github.request('GET /repos/{owner}/{repo}/pages', at)))?.data;

/** The site's address, if Pages is on. */
export const siteOf = (remote: Remote): Promise<string | undefined> =>
  asking('see the site', ['pages'], async () => (await pagesOf(remote))?.html_url);

/** Has Pages serve what the workflow builds, and lets players open issues. Gives the site's address. */
export function switchOn(remote: Remote): Promise<string> {
  const { github, at, hasIssues } = remote;
  return asking('switch the site on', ['pages', 'administration'], async () => {
    if (!hasIssues) await github.request('PATCH /repos/{owner}/{repo}', { ...at, has_issues: true });
    const wanted = { ...at, build_type: 'workflow' } as const;
    const pages = (await pagesOf(remote)) ?? (await github.request('POST /repos/{owner}/{repo}/pages', wanted)).data;
    if (pages.build_type !== 'workflow') await github.request('PUT /repos/{owner}/{repo}/pages', wanted);
    return pages.html_url ?? '';
  });
}

/** Gives the workflows the key. Unless `replaces`, a secret that is there stays, since it may hold other keys too. */
export function storeKey({ github, at }: Remote, keys: string, replaces: boolean): Promise<void> {
  return asking('store the key', ['secrets'], async () => {
    const stored = () =>
      github.request('GET /repos/{owner}/{repo}/actions/secrets/{secret_name}', { ...at, ...SECRET });
    if (!replaces && (await unless([404], stored()))) return;
    const { data } = await github.request('GET /repos/{owner}/{repo}/actions/secrets/public-key', at);
    await github.request('PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}', {
      ...at,
      ...SECRET,
      key_id: data.key_id,
      encrypted_value: toBase64(sealedBox(bytesOf(keys), fromBase64(data.key))),
    });
  });
}
