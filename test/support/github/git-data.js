import { createHash } from 'node:crypto';
import { problem } from './server.js';

export const REPOSITORY = '/repos/{owner}/{repo}';
const GIT = `${REPOSITORY}/git`;

const sha1 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha1')).digest('hex');
const created = (body) => ({ status: 201, body });

/** Gives a server the files of one repository, as git data. Like GitHub's, it takes none until it has a commit. */
export function addFiles(server, refusalFor) {
  const [blobs, trees, commits] = [new Map(), new Map(), new Map()];
  let head;

  function store(objects, id, object) {
    objects.set(id, object);
    return id;
  }
  const storeBlob = (bytes) => store(blobs, sha1(`blob ${bytes.length}\0`, bytes), bytes);
  const storeTree = (tree) => store(trees, sha1(JSON.stringify([...tree].sort())), tree);
  const storeCommit = (commit) => store(commits, sha1(JSON.stringify(commit)), commit);
  const treeNow = () => trees.get(commits.get(head)?.tree) ?? new Map();

  /** Commits as somebody else would. */
  function push(files, message = 'Change files') {
    const added = [...(files instanceof Map ? files : Object.entries(files))];
    const tree = new Map([...treeNow(), ...added.map(([path, content]) => [path, storeBlob(Buffer.from(content))])]);
    return (head = storeCommit({ message, tree: storeTree(tree), parents: head ? [head] : [] }));
  }

  const route = (name, handle) =>
    server.route(name, (request) => {
      if (!head) return problem(409, 'Git Repository is empty.');
      return (request.method !== 'GET' && refusalFor('contents')) || handle(request);
    });

  server.route(`PUT ${REPOSITORY}/contents/{path}`, ({ params: { path }, body }) => {
    if (treeNow().has(path)) return problem(422, '"sha" wasn\'t supplied.');
    const write = () =>
      created({ commit: { sha: push({ [path]: Buffer.from(body.content, 'base64') }, body.message) } });
    return refusalFor('contents') || write();
  });
  route(`GET ${GIT}/ref/{ref}`, () => ({ body: { object: { sha: head } } }));
  route(`GET ${GIT}/commits/{commit_sha}`, ({ params }) => ({
    body: { tree: { sha: commits.get(params.commit_sha).tree } },
  }));
  route(`GET ${GIT}/trees/{tree_sha}`, ({ params }) => ({
    body: { tree: Array.from(trees.get(params.tree_sha), ([path, sha]) => ({ path, sha, type: 'blob' })) },
  }));
  route(`GET ${GIT}/blobs/{file_sha}`, ({ params }) => ({
    body: { content: blobs.get(params.file_sha).toString('base64').replace(/.{60}/g, '$&\n') },
  }));
  route(`POST ${GIT}/blobs`, ({ body }) => created({ sha: storeBlob(Buffer.from(body.content, body.encoding)) }));
  route(`POST ${GIT}/trees`, ({ body }) => {
    const tree = new Map(trees.get(body.base_tree));
    for (const { path, sha, content } of body.tree)
      if (sha !== null) tree.set(path, sha ?? storeBlob(Buffer.from(content)));
      else if (!tree.delete(path)) return problem(422, 'GitRPC::BadObjectState');
    const hasWorkflow = body.tree.some(({ path }) => path.startsWith('.github/workflows/'));
    return (hasWorkflow && refusalFor('workflows')) || created({ sha: storeTree(tree) });
  });
  route(`POST ${GIT}/commits`, ({ body }) => created({ sha: storeCommit(body) }));
  route(`PATCH ${GIT}/refs/{ref}`, ({ body: { sha, force } }) => {
    if (!force && sha !== head && !commits.get(sha).parents.includes(head))
      return problem(422, 'Update is not a fast forward');
    head = sha;
    return { body: { object: { sha } } };
  });

  return { push, head: () => head, files: () => new Map(Array.from(treeNow(), ([path, id]) => [path, blobs.get(id)])) };
}
