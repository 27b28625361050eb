// Chinese and Japanese put no spaces between words, and search finds only whole words. So it takes each sign for one.
const SIGN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\u30fc\uff01-\uff1f]`;
const EACH_SIGN = new RegExp(SIGN, 'gu');
const BETWEEN_SIGNS = new RegExp(`(?<=${SIGN}|^) +(?=${SIGN})|(?<=${SIGN}) +$`, 'gu');

export const spacedOut = (text: string): string => text.replace(EACH_SIGN, ' $& ');

export const closedUp = (text: string): string => text.replace(BETWEEN_SIGNS, '');
