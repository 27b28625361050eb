import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../../model/usage-error.ts';

const MOST_TRIES = 3;
const LONGEST_WAIT_SECONDS = 60;
const TIME_LIMIT_MS = 30_000;
const WITHOUT_PREVIEWS = 1 << 2;

function formOf(content: string, map: Uint8Array | undefined): FormData {
  const form = new FormData();
  form.set('payload_json', JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: WITHOUT_PREVIEWS }));
  if (map) form.set('files[0]', new Blob([new Uint8Array(map)], { type: 'image/png' }), 'map.png');
  return form;
}

/** A webhook's address is a secret, so no failure quotes it. */
export async function postToDiscord(webhook: string, content: string, map?: Uint8Array): Promise<void> {
  for (let tries = 1; ; tries++) {
    const request = { method: 'POST', body: formOf(content, map), signal: AbortSignal.timeout(TIME_LIMIT_MS) };
    const response = await fetch(webhook.trim(), request).catch(() => undefined);
    if (response?.ok) return;
    const limit = response?.status === 429 ? ((await response.json()) as { retry_after?: number }) : {};
    const { retry_after: seconds = Infinity } = limit;
    if (tries === MOST_TRIES || seconds > LONGEST_WAIT_SECONDS)
      throw new UsageError(`Discord took no message (${response?.status ?? 'no answer'}). Check DISCORD_WEBHOOK.`);
    await setTimeout(seconds * 1000);
  }
}
