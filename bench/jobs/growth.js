import { ONE_SIZE, playedCampaign, RULE_SETS, SIZES } from '../campaigns.js';
import { ratio, time } from '../report.js';
import { build, chronicle, inTurn, outputOf } from '../timing.js';

export const title = 'Ten times the places, factions or rounds';

/** Where each starts from. Ten times the factions need a map with room for them. */
const STARTS = { places: SIZES.usual, factions: { ...SIZES.usual, places: 1000 }, rounds: SIZES.usual };

export async function* measure({ runs, seed }) {
  for (const id of RULE_SETS.filter((each) => !ONE_SIZE.includes(each)))
    for (const [grown, start] of Object.entries(STARTS)) {
      const one = await playedCampaign(id, 'once', { ...start, seed });
      const ten = await playedCampaign(id, 'tenfold', { ...start, [grown]: start[grown] * 10, seed });
      const growth = outputOf(build(ten.project, '--draft')).bytes / outputOf(build(one.project, '--draft')).bytes;
      const { small, large, smallCheck, largeCheck } = inTurn(runs, {
        small: build(one.project),
        large: build(ten.project),
        smallCheck: chronicle(one.project, 'check'),
        largeCheck: chronicle(ten.project, 'check'),
      });
      const most = Math.max(11, growth);
      yield {
        'Rule set': id,
        Grown: `${start[grown]} to ${start[grown] * 10} ${grown}`,
        Build: time(large),
        HTML: `${growth.toFixed(1)} ×`,
        Time: ratio(large.ms, small.ms, most),
        Memory: ratio(large.mb, small.mb, most),
        '`check` time': ratio(largeCheck.ms, smallCheck.ms, 11),
      };
    }
}
