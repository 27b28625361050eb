import { html } from '../../words/html.ts';
import { frameOf } from '../frame.ts';
import { div, onward, page, paragraph, section, UNSEARCHED, type Parts } from '../layout.ts';
import type { Page } from '../page.ts';
import type { Campaign } from '../parts/campaign.ts';
import { progressOf } from '../parts/chapters.ts';
import { formAddress } from '../parts/forms.ts';
import { bracketOf } from './bracket.ts';
import { fixturesOf } from './fixture-index.ts';
import { fixtureList } from './fixture-list.ts';
import { resultGrids } from './grid.ts';
import { fixturesAddress } from './league.ts';
import { titleList } from './titles.ts';
import { pathTaken, treeOf } from './tree.ts';

/** The bracket is of interest once somebody is in it. */
const hasKnockOutBegun = (campaign: Campaign): boolean =>
  fixturesOf(campaign).some(({ fixture }) => fixture.needsWinner && fixture.between);

/** What the front page shows of the competition. */
export function leagueOverview(campaign: Campaign): Parts {
  const { voice } = campaign;
  const more = onward(fixturesAddress(campaign), voice.say('fixtures.all'));
  const [tree, bracket] = [treeOf(campaign), hasKnockOutBegun(campaign) && bracketOf(campaign)];
  return [
    tree && section(voice.say('tree.heading'), [tree, more], UNSEARCHED),
    bracket && section(voice.say('fixtures.bracket'), [bracket, more], UNSEARCHED),
  ];
}

export const titlesSection = (campaign: Campaign): Parts =>
  section(campaign.voice.say('titles.heading'), titleList(campaign), { id: 'titles' });

/** What the book keeps of it. */
export const leagueAppendix = (campaign: Campaign): Parts[] =>
  Object.entries({
    'tree.heading': treeOf,
    'fixtures.bracket': bracketOf,
    'grid.heading': resultGrids,
    'titles.heading': titleList,
  })
    .map(([title, draw]) => section(campaign.voice.say(title), draw(campaign), { class: 'whole' }, 3))
    .filter(Boolean);

export function fixturesPage(campaign: Campaign): Page {
  const { history, voice } = campaign;
  const all = fixturesOf(campaign);
  const owed = all.filter(({ isOwed }) => isOwed).length;
  const cover = {
    title: voice.say('nav.fixtures'),
    kicker: html`${progressOf(campaign)}`,
    subtitle: html`${voice.say('fixtures.count', { played: all.filter(({ battle }) => battle?.outcome).length, owed })}`,
  };
  const invitation = owed > 0 && history.offered.find(({ slot }) => slot.kind === 'unlisted');
  const report =
    invitation &&
    html`<a class="button" href="${formAddress(campaign, invitation)}">${voice.say('fixtures.report')}</a>`;
  const bracket = section(voice.say('fixtures.bracket'), bracketOf(campaign), { id: 'bracket' });
  return page(
    frameOf(campaign, { address: fixturesAddress(campaign), cover, searchable: false, sheets: ['appendix', 'league'] }),
    div(
      'column broad',
      report && paragraph(report, 'centred'),
      section(voice.say('tree.heading'), [treeOf(campaign), pathTaken(campaign)], { id: 'tree' }),
      hasKnockOutBegun(campaign) && bracket,
      all.some(({ fixture }) => !fixture.scenario) && section(voice.say('standings.charts'), fixtureList(campaign)),
      section(voice.say('grid.heading'), resultGrids(campaign), { id: 'grid' }),
      !hasKnockOutBegun(campaign) && bracket,
    ),
  );
}
