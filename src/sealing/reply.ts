import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { encryptBriefing, openBriefing, packBriefing } from './briefing.ts';

const STEP = 512;
/** So that the link fits a comment, and a browser's address. */
const LONGEST = 3000;

/** Lines for one link's holder alone, as text that can stand in an address. */
export async function sealReply(link: string, lines: readonly string[]): Promise<string> {
  const packed = await packBriefing(lines.join('\n').slice(0, LONGEST));
  return toBase64url(await encryptBriefing(link, packed, Math.ceil(packed.length / STEP) * STEP));
}

/** Replies for several links, as one text. */
export const joinReplies = (replies: readonly string[]): string => replies.join('.');

/** Throws if the text holds no reply for this link. */
export const openReply = async (link: string, text: string): Promise<string[]> =>
  (await Promise.any(text.split('.').map(async (each) => openBriefing(link, fromBase64url(each))))).split('\n');
