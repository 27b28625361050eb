import { campaignIdIn } from '../../club/club.ts';
import { snapshotOf, type Snapshot } from '../../club/github/files.ts';
import { publishUpdate } from '../../club/github/publish.ts';
import { Setback, type Remote } from '../../club/github/remote.ts';
import { siteOf } from '../../club/github/settings.ts';
import { RELEASE } from '../../club/package-file.ts';
import { privateLinks } from '../../club/private-links.ts';
import { planUpdate, type CampaignUpdate, type Update } from '../../club/update/update.ts';
import { historyFor } from '../../engine/history-for.ts';
import { addressesOf } from '../../model/addresses.ts';
import { findKeyIn, textOfKey } from '../../sealing/key-text.ts';
import { html, type Content, type Html } from '../../words/html.ts';
import { blankClub } from './blank-club.ts';
import { element, onPress, reveal, show } from './dom.ts';
import { finish, type CampaignLinks } from './finish.ts';
import { fillLinks, publishingWith, remoteNamed, repositoryField, tokenSteps } from './github-form.ts';

const MARKUP = html`<section class="narrow">
  <h2>Update a club</h2>
  <p>This moves a club to version ${RELEASE}, and shows you what would change first. It also finishes a start that was cut short.</p>
  ${repositoryField('The club’s repository on GitHub, as name or owner/name', '')}
  <ol class="steps">
    ${tokenSteps}
    <li><label class="field">Your key’s file, if the club has one <input type="file" id="key-file"></label></li>
  </ol>
  <p><button type="button" class="button grand" id="look">See what would change</button></p>
  <p id="look-fault" class="fault" role="alert"></p>
  <div id="changes" tabindex="-1" hidden></div>
</section>`;

const list = (items: readonly Content[]): Content =>
  items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

function campaignMarkup({ folder, notes, results }: CampaignUpdate): Html {
  const verdict = !results
    ? 'Its results could not be compared with those on its site.'
    : results.length > 0
      ? html`<b>These results change:</b>`
      : 'No result changes.';
  return html`<h3>${campaignIdIn(folder)}</h3>${list(notes)}<p>${verdict}</p>${list(results ?? [])}`;
}

function changesMarkup({ faults, campaigns, notes, changes }: Update): Html {
  if (faults.length > 0)
    return html`<h3>Mend this first</h3>
      ${list(faults.map(({ file, line, message, hint }) => `${file}, line ${line}: ${message} ${hint}`))}`;
  const isCurrent = changes.size === 0;
  return html`${isCurrent ? html`<p>The club’s files are up to date.</p>` : campaigns.map(campaignMarkup)}
    ${list(notes)}
    ${!isCurrent && html`<details><summary>The files that change</summary>${list([...changes.keys()])}</details>`}
    <p><button type="button" class="button grand" id="publish">${isCurrent ? 'Publish the site' : 'Update the club'}</button></p>
    <div id="progress" class="progress" role="status"></div>
    <p id="publish-fault" class="fault" role="alert"></p>`;
}

/** The old release is never run here, but its site holds the state that it gave. */
async function publishedState(site: string | undefined, folder: string): Promise<unknown> {
  if (site === undefined) return undefined;
  const address = addressesOf(site.replace(/\/?$/, '/'), campaignIdIn(folder)).state;
  return fetch(address, { cache: 'no-store' })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

async function linksOf(
  { folder, loaded: { secrets, replay } }: CampaignUpdate,
  site: string,
): Promise<CampaignLinks[]> {
  if (!secrets?.key || !replay.record) return [];
  const [{ about, factions }, id] = [historyFor(replay, 'public'), campaignIdIn(folder)];
  return [{ title: about.title ?? id, links: await privateLinks(secrets.key, factions, site, id) }];
}

async function workOut(remote: Remote): Promise<{ snapshot: Snapshot; update: Update }> {
  const given = (await element<HTMLInputElement>('key-file').files?.[0]?.text()) ?? '';
  const [snapshot, site] = [await snapshotOf(remote), await siteOf(remote)];
  if (!snapshot) throw new Setback(`${remote.name} is empty, so there is nothing to update.`);
  const update = await planUpdate(snapshot, {
    now: new Date().toISOString(),
    blankClub,
    hostFor: () => ({ findKey: (seal) => findKeyIn(given, seal) }),
    formerState: (folder) => publishedState(site, folder),
  });
  return { snapshot, update };
}

const toldOf = ({ campaigns, notes, faults }: Update): string =>
  JSON.stringify([faults, notes, campaigns.map((each) => [each.notes, each.results])]);

/** The club may have played on since `shown`, or an earlier press may have got as far as the commit. */
async function carryOut(shown: Update, shownAt: Snapshot): Promise<void> {
  const remote = await remoteNamed();
  const isUnmoved = (await snapshotOf(remote))?.commit === shownAt.commit;
  const { snapshot, update } = isUnmoved ? { snapshot: shownAt, update: shown } : await workOut(remote);
  if (update.changes.size + update.faults.length > 0 && toldOf(update) !== toldOf(shown))
    return offer(update, snapshot);
  const keys = update.campaigns.flatMap(({ loaded: { secrets } }) => (secrets?.key ? textOfKey(secrets.key) : []));
  const site = await publishUpdate(remote, snapshot, update.changes, publishingWith([...new Set(keys)].join('\n')));
  const links = await Promise.all(update.campaigns.map((campaign) => linksOf(campaign, site)));
  finish(`The club is at version ${RELEASE}`, site, links.flat());
}

function offer(update: Update, snapshot: Snapshot): void {
  reveal('changes', changesMarkup(update));
  if (update.faults.length === 0) onPress('publish', 'publish-fault', () => carryOut(update, snapshot));
}

export function updateClub(): void {
  show('work', MARKUP);
  fillLinks();
  onPress('look', 'look-fault', async () => {
    element('changes').hidden = true;
    const { snapshot, update } = await workOut(await remoteNamed());
    offer(update, snapshot);
  });
}
