import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod';
import type { Saved } from '../../inbox/saving.ts';
import { Fault } from '../../model/diagnostic.ts';

/** Any other host name could be a hostile site that has pointed its name at this computer. */
const OWN_NAMES = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const LARGEST_REQUEST = 4 * 1024 * 1024;

const saving = z.object({ letter: z.string() });

export const isForLocalhost = ({ headers }: IncomingMessage): boolean => OWN_NAMES.test(headers.host ?? '');

export const isFromThisComputer = (request: IncomingMessage): boolean =>
  isForLocalhost(request) && /^(127\.|::1$|::ffff:127\.)/.test(request.socket.remoteAddress ?? '');

const isFromOwnPage = (request: IncomingMessage): boolean =>
  isFromThisComputer(request) &&
  request.method === 'POST' &&
  request.headers.origin === `http://${String(request.headers.host)}` &&
  request.headers['content-type'] === 'application/json';

interface SaveResponse {
  readonly status: number;
  readonly body: Saved | string;
}

const NO_LETTER: SaveResponse = { status: 400, body: 'That is no letter.' };
const WORST_FIRST = ['refused', 'held', 'taken', 'repeat'] as const;

async function take(dir: string, letter: string): Promise<SaveResponse> {
  try {
    const receipts = await (await import('../take.ts')).takeInto(dir, letter);
    const worst = WORST_FIRST.find((outcome) => receipts.some((receipt) => receipt.outcome === outcome));
    const said = new Set(receipts.flatMap(({ reason, details, privately }) => [reason, ...details, ...privately]));
    return worst ? { status: 200, body: { outcome: worst, said: [...said] } } : NO_LETTER;
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    return {
      status: 200,
      body: { outcome: 'refused', said: thrown.diagnostics.map(({ message, hint }) => `${message} ${hint}`) },
    };
  }
}

/** The way by which the preview's own pages, and no others, hand letters to the gate as the organiser. */
export function savingTo(dir: string, base: string) {
  // Only a page of this run can know it.
  const path = `_chronicle/save/${randomUUID()}`;
  return {
    path,
    /** Markup that lets a page save. One that is served to another computer gets none. */
    markupFor: (request: IncomingMessage): string =>
      isForLocalhost(request)
        ? `<script>document.documentElement.dataset.savesTo = ${JSON.stringify(base + path)}</script>`
        : '',

    async answer(request: IncomingMessage): Promise<SaveResponse> {
      if (!isFromOwnPage(request)) return { status: 403, body: 'Only the preview’s own pages can save.' };
      if (!(Number(request.headers['content-length']) <= LARGEST_REQUEST))
        return { status: 413, body: 'That is too long.' };
      const asked = saving.safeParse(await json(request).catch(() => undefined));
      return asked.success ? take(dir, asked.data.letter) : NO_LETTER;
    },
  };
}
