import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { faultsOf } from './description.js';

export const TOKEN = 'stand-in-token';

// As GitHub's own API, it allows any origin.
const OPEN_TO_PAGES = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, content-type, user-agent, x-github-api-version',
  'access-control-allow-methods': 'GET, POST, PATCH, PUT, DELETE',
  'access-control-expose-headers': 'link, location, retry-after, x-ratelimit-remaining, x-ratelimit-reset',
};

export const problem = (status, message, headers) => ({ status, headers, body: { message } });

/** A file's path and a git reference may have slashes in them. */
const patternOf = (route) =>
  new RegExp(
    `^${route.replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${/^(path|ref)$/.test(name) ? '.+' : '[^/]+'})`)}$`,
  );

/** One page of a list, with the `link` header that leads to the next. */
export function paged(items, { query, url }, mostPerPage = 100) {
  const [page, size] = [Number(query.page ?? 1), Math.min(Number(query.per_page ?? 30), mostPerPage)];
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, body: items.slice((page - 1) * size, page * size) };
}

async function requestOf(incoming, origin, routes) {
  const url = new URL(incoming.url, origin);
  const [{ method, headers }, bytes] = [incoming, await buffer(incoming)];
  const line = `${method} ${url.pathname}`;
  const route = routes.findLast(({ pattern }) => pattern.test(line));
  const groups = Object.entries(route?.pattern.exec(line).groups ?? {});
  const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
  const body = bytes.length > 0 && headers['content-type']?.includes('json') ? JSON.parse(bytes) : undefined;
  const query = Object.fromEntries(url.searchParams);
  return [route, { route: route?.name ?? line, method, url: url.href, params, query, headers, body, bytes }];
}

/** A server on 127.0.0.1 with no routes yet, which checks each request against GitHub's description. */
export async function startServer() {
  const [routes, hooks, requests, complaints] = [[], [], [], []];

  function refusalOf(route, request) {
    const faults = !route ? ['no such route'] : route.isDescribed ? faultsOf(route.name, request) : [];
    complaints.push(...faults.map((fault) => `${request.route}: ${fault}`));
    if (faults.length > 0) return problem(route ? 422 : 404, faults.join());
    const isKnown = request.headers.authorization?.split(' ')[1] === TOKEN;
    return route.needsToken && !isKnown ? problem(401, 'Bad credentials') : undefined;
  }

  async function answer(incoming) {
    if (incoming.method === 'OPTIONS') return { status: 204 };
    const [route, request] = await requestOf(incoming, url, routes);
    requests.push(request);
    const serve = async () => refusalOf(route, request) ?? (await route.handle(request));
    return hooks.reduce((next, hook) => () => hook(request, next), serve)();
  }

  const server = createServer(async (incoming, response) => {
    const {
      status = 200,
      headers,
      body,
    } = await answer(incoming).catch((thrown) => {
      complaints.push(thrown.stack);
      return problem(500, thrown.message);
    });
    const isJson = body !== undefined && !(body instanceof Uint8Array);
    response.writeHead(status, { ...OPEN_TO_PAGES, ...(isJson && { 'content-type': 'application/json' }), ...headers });
    response.end(isJson ? JSON.stringify(body) : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  /** Puts `hook(request, serve)` round every request, until the function that it gives is called. */
  function intercept(hook) {
    hooks.push(hook);
    return () => void hooks.splice(hooks.indexOf(hook), 1);
  }

  return {
    url,
    requests,
    intercept,
    /** `handle(request)` gives `{ status, headers, body }`. A later route overrides an earlier one. */
    route(name, handle, { isDescribed = true, needsToken = true } = {}) {
      routes.push({ name, pattern: patternOf(name), handle, isDescribed, needsToken });
    },
    /** Gives `response` to the next requests for a route. With `isDone`, they are carried out all the same. */
    fail(name, response = problem(500, 'Server Error'), { times = 1, isDone = false } = {}) {
      return intercept(async (request, serve) => {
        if (request.route !== name || times-- <= 0) return serve();
        if (isDone) await serve();
        return response;
      });
    },
    /** Fails if any request was not one that GitHub describes. */
    close() {
      server.close().closeAllConnections();
      if (complaints.length > 0) throw new Error(complaints.join('\n'));
    },
  };
}
