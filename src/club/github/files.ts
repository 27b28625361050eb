// A repository's files, read and committed through GitHub's API, with no git.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import pLimit from 'p-limit';
import type { FileContent } from '../../source/decode.ts';
import { asBytes, type Club, type ClubChanges } from '../club.ts';
import { asking, Setback, unless, type Remote } from './remote.ts';

const READS_AT_ONCE = 8;
const SYMBOLIC_LINK = '120000';
/** GitHub's answer for a repository that has no commit. */
const EMPTY = 409;

/** The default branch at one commit. */
export interface Snapshot extends Club {
  readonly commit: string;
  readonly tree: string;
  /** Each file's id in git, by its path. */
  readonly blobs: ReadonlyMap<string, string>;
}

async function readBlob({ github, at }: Remote, id: string): Promise<Uint8Array> {
  const { data } = await github.request('GET /repos/{owner}/{repo}/git/blobs/{file_sha}', { ...at, file_sha: id });
  return fromBase64(data.content.replaceAll('\n', ''));
}

async function snapshotAt(remote: Remote, commit: string): Promise<Snapshot> {
  const { github, at } = remote;
  const made = await github.request('GET /repos/{owner}/{repo}/git/commits/{commit_sha}', {
    ...at,
    commit_sha: commit,
  });
  const tree = made.data.tree.sha;
  const whole = { ...at, tree_sha: tree, recursive: '1' };
  const { data } = await github.request('GET /repos/{owner}/{repo}/git/trees/{tree_sha}', whole);
  if (data.truncated) throw new Setback(`${remote.name} has more files than GitHub will list.`);
  const files = data.tree.filter(({ type, mode }) => type === 'blob' && mode !== SYMBOLIC_LINK);
  const [blobs, inTurn] = [new Map(files.map(({ path, sha }) => [path, sha])), pLimit(READS_AT_ONCE)];
  const read = (path: string) =>
    inTurn(() => asking(`read ${path}`, ['contents'], () => readBlob(remote, blobs.get(path) ?? '')));
  return { commit, tree, blobs, paths: [...blobs.keys()], read };
}

/** Gives nothing for an empty repository. */
export function snapshotOf(remote: Remote): Promise<Snapshot | undefined> {
  const { github, at, branch } = remote;
  return asking('read the files', ['contents'], async () => {
    const asked = github.request('GET /repos/{owner}/{repo}/git/ref/{ref}', { ...at, ref: `heads/${branch}` });
    const head = await unless([404, EMPTY], asked);
    return head && snapshotAt(remote, head.data.object.sha);
  });
}

/** The site is built once its settings are made, and a run that the commit started would only fail before that. */
const withNoRun = (message: string): string => `${message}\n\n[skip ci]`;

/** An empty repository takes no tree, so its first commit is of one file. */
export function firstCommit(remote: Remote, path: string, content: FileContent): Promise<Snapshot> {
  return asking('write files', ['contents'], async () => {
    const file = { ...remote.at, path, message: withNoRun(`Add ${path}`), content: toBase64(asBytes(content)) };
    const { data } = await remote.github.request('PUT /repos/{owner}/{repo}/contents/{path}', file);
    return snapshotAt(remote, data.commit.sha ?? '');
  });
}

/** Text goes within the tree's own request, since GitHub takes only 80 writes a minute. */
async function treeEntry({ github, at }: Remote, path: string, content: FileContent | null) {
  const entry = { path, mode: '100644', type: 'blob' } as const;
  if (content === null) return { ...entry, sha: null };
  if (typeof content === 'string') return { ...entry, content };
  const blob = { ...at, content: toBase64(asBytes(content)), encoding: 'base64' };
  return { ...entry, sha: (await github.request('POST /repos/{owner}/{repo}/git/blobs', blob)).data.sha };
}

/** Makes all the changes in one commit, or none. It never writes over a commit that came after `base`. */
export function commit(remote: Remote, base: Snapshot, changes: ClubChanges, message: string): Promise<void> {
  const { github, at, branch } = remote;
  return asking('write files', ['contents', 'workflows'], async () => {
    const entries = [];
    for (const [path, content] of changes) entries.push(await treeEntry(remote, path, content));
    const tree = await github.request('POST /repos/{owner}/{repo}/git/trees', {
      ...at,
      base_tree: base.tree,
      tree: entries,
    });
    const made = await github.request('POST /repos/{owner}/{repo}/git/commits', {
      ...at,
      message: withNoRun(message),
      tree: tree.data.sha,
      parents: [base.commit],
    });
    const head = { ...at, ref: `heads/${branch}`, sha: made.data.sha };
    if (!(await unless([422], github.request('PATCH /repos/{owner}/{repo}/git/refs/{ref}', head))))
      throw new Setback(`${remote.name} has changed meanwhile, or a rule protects its ${branch} branch. Try again.`);
  });
}
