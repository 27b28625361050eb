import { zipSync } from 'fflate';
import { asBytes, inFolder, type ClubFiles } from '../../club/club.ts';
import { publishClub, type Publishing } from '../../club/github/publish.ts';
import { Setback } from '../../club/github/remote.ts';
import { privateLinks } from '../../club/private-links.ts';
import { withSecretsSealed } from '../../club/start.ts';
import { allStartables, type Startable } from '../../rulesets/registry.ts';
import { newKey, textOfKey } from '../../sealing/key-text.ts';
import type { OrganisersKey } from '../../sealing/keys.ts';
import { html, type Html } from '../../words/html.ts';
import { blankClub } from './blank-club.ts';
import { download, element, onPress, show } from './dom.ts';
import { finish } from './finish.ts';
import {
  fillLinks,
  newRepositoryStep,
  publishingWith,
  remoteNamed,
  repositoryField,
  tokenSteps,
} from './github-form.ts';
import { questionsMarkup } from './question-markup.ts';
import { StartQuestions, type NewCampaign } from './questions.ts';

/** Each visit makes another key, so each key's file has a name of its own. */
const fileFor = ({ seal }: OrganisersKey): string => `chronicle-key-${seal.slice(-4)}.txt`;

const markup = (kinds: readonly Startable[], key: OrganisersKey): Html =>
  html`<section id="campaign"><h2>Your campaign</h2>${questionsMarkup(kinds)}</section>
    <section class="narrow">
      <h2>Your key</h2>
      <p>
        The key keeps orders secret, and makes a private link for each player. It was made just now, in this browser. Nobody has a copy, so nobody can replace it if you lose it.
      </p>
      <p><button type="button" class="button" id="save-key">Save the key</button></p>
      <label class="tick"><input type="checkbox" id="key-saved" disabled> I have ${fileFor(key)}, and will keep it safe</label>
    </section>
    <section class="narrow">
      <h2>Put it online</h2>
      <p>GitHub keeps the campaign and serves its site, for nothing. Only you need an account there.</p>
      ${repositoryField('A name for its repository, which becomes part of the address', 'campaigns')}
      <ol class="steps">${newRepositoryStep}${tokenSteps}</ol>
      <p><button type="button" class="button grand" id="publish">Publish the site</button></p>
      <div id="progress" class="progress" role="status"></div>
      <p id="publish-fault" class="fault" role="alert"></p>
      <h3>Or take it to a computer</h3>
      <p>The ZIP holds all but your key. Its README says where that goes, and how to go on.</p>
      <p><button type="button" class="button quiet" id="zip">Download a ZIP</button></p>
      <p id="zip-fault" class="fault" role="alert"></p>
    </section>`;

function requireSavedKey(): void {
  if (!element<HTMLInputElement>('key-saved').checked) throw new Setback('Save your key first, and tick its box.');
}

/** By the plain files' text. Sealing gives new bytes each time, and a second try must send the same files. */
const sealedFiles = new Map<string, ReadonlyMap<string, string>>();

async function clubWith({ id, files }: NewCampaign, key: OrganisersKey): Promise<ClubFiles> {
  const text = [...files].join();
  const sealed = sealedFiles.get(text) ?? (await withSecretsSealed(files, key));
  sealedFiles.set(text, sealed);
  return new Map([...(await blankClub()), ...inFolder(`campaigns/${id}/`, sealed)]);
}

async function saveZip(questions: StartQuestions, key: OrganisersKey): Promise<void> {
  requireSavedKey();
  const campaign = await questions.campaign();
  // The key stays out: files that are dragged into GitHub's page are published, whatever git is told to ignore.
  const files = [...(await clubWith(campaign, key))];
  const zip = zipSync(Object.fromEntries(files.map(([path, content]) => [path, asBytes(content)])), { level: 0 });
  download(`${campaign.id}.zip`, asBytes(zip));
}

async function publish(questions: StartQuestions, key: OrganisersKey, publishing: Publishing): Promise<void> {
  requireSavedKey();
  const campaign = await questions.campaign();
  const { site } = await publishClub(await remoteNamed(), await clubWith(campaign, key), {
    ...publishing,
    onStep(step) {
      // Once GitHub has the files, another try must send the same ones.
      if (step !== 'files') element('campaign').inert = true;
      publishing.onStep(step);
    },
  });
  const { about, factions } = campaign.history;
  const links = await privateLinks(key, factions, site, campaign.id);
  finish('Your site is up', site, [{ title: about.title ?? campaign.id, links }]);
}

export async function startCampaign(): Promise<void> {
  const [all, key] = await Promise.all([allStartables(), newKey()]);
  // The kinds that most clubs play are all under the first rule set.
  const kinds = all.toSorted((a, b) => Number(b.rules === all[0]?.rules) - Number(a.rules === all[0]?.rules));
  const keys = `${textOfKey(key)}\n`;
  show('work', markup(kinds, key));
  const questions = new StartQuestions(kinds, key);
  fillLinks();
  element('save-key').addEventListener('click', () => {
    download(fileFor(key), keys);
    element<HTMLInputElement>('key-saved').disabled = false;
  });
  onPress('zip', 'zip-fault', () => saveZip(questions, key));
  onPress('publish', 'publish-fault', () => publish(questions, key, publishingWith(keys)));
}
