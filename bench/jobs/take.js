import { writeLetter } from '../../src/inbox/letter.ts';
import { campaignOf, filesSent, USUAL } from '../campaigns.js';
import { remove, writeAll } from '../folders.js';
import { ratio, time } from '../report.js';
import { chronicle, inTurn } from '../timing.js';

export const title = 'Taking 50 letters, against one check';

const LETTERS = 50;

/** The letters bring the bot's own dice, so the gate must roll none. */
const adjust = (setUp) => ({ ...setUp, dice: 'by hand' });

export function* measure({ runs, seed }) {
  for (const id of ['warband', 'hex-city', 'planetary']) {
    const files = filesSent(id, { ...USUAL, seed, adjust });
    const letters = files
      .splice(-LETTERS)
      .map(([path, text]) => writeLetter({ address: `campaigns/${id}/${path}`, text }));
    const { project, folder } = campaignOf(id, files);
    writeAll(project, [['letters.txt', letters.join('\n')]]);
    function before() {
      remove(folder);
      writeAll(folder, files);
    }
    const { take, check } = inTurn(runs, {
      check: { ...chronicle(project, 'check'), before },
      take: chronicle(project, 'take', 'letters.txt', '--accept'),
    });
    yield { Campaign: `${id}-usual`, '`take`': time(take), '`check`': time(check), Time: ratio(take.ms, check.ms, 15) };
  }
}
