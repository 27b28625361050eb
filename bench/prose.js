const WORDS = `a the our their over behind before with without causeway chapel foundry garrison herald lantern mortar
  pickets quarry rearguard scouts trench vanguard wreck advanced burned gathered stalled turned waited dusk frost
  bitter slow`.split(/\s+/);

export const pick = (random, among) => among[random(among.length)];

export const words = (random, count) => Array.from({ length: count }, () => pick(random, WORDS)).join(' ');

/** 300 words of Markdown under three headings. */
export function story(random) {
  const some = (count) => words(random, count);
  const part = () => `## ${some(2)}\n\n${some(44)} **${some(3)}** ${some(49)} *${some(2)}*.\n`;
  return [part(), part(), part()].join('\n');
}
