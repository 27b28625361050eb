import { frontMatter, play, roundFiles, RULE_SETS } from '../campaign.js';

export const rules = RULE_SETS.get('sub-sector');

const FACTIONS = `{
  ferrum: { side: loyalist, player: Ann }, solis: { side: loyalist, player: Ann },
  noctis: { side: traitor, player: Bob }, ruina: { side: traitor, player: Dee } }`;

const SYSTEMS = `{
  Halcyon: {
    Anvil: { type: forge, home: ferrum },
    Barley: { type: agri, owner: ferrum, surface: { A1: spaceport, A2: ruins, B1: wastes, B2: city } },
    Husk: { type: ravaged, owner: ferrum },
    Claim Rock: war },
  Umbra: {
    Gloam: { type: knight, home: noctis },
    Spire: { type: hive, owner: noctis, armoury: 701, defence: 0 } } }`;

/** A small campaign, with a round for each piece of front-matter. */
export function reach({ options = '{}', factions = FACTIONS, systems = SYSTEMS, more = '' }, ...rounds) {
  const setUp = `rules: sub-sector\noptions: ${options}\nfactions: ${factions}\nmap:\n systems: ${systems}\n${more}`;
  return play({
    'campaign.md': frontMatter(setUp),
    ...roundFiles(rounds),
  });
}

/** A round in which those without `orders` pass. */
export const round = (attacker, orders = '', more = '') =>
  `choices: { attacker: ${attacker} }\norders: { others: pass, ${orders} }\n${more}`;

export const messagesOf = (diagnostics) => diagnostics.map(({ message }) => message);
