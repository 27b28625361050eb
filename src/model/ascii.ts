/**
 * Whether a text has only ASCII. A pattern with a `\p{…}` class of letters or marks takes up to a millisecond to
 * compile, even if it is only declared, so such a text is kept away from them.
 */
export const isAscii = (text: string): boolean => !/[\u0080-\uFFFF]/.test(text);
