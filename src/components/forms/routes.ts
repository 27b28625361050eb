import { issueAddress, newIssueAddress } from '../../inbox/forms/github.ts';
import { fenced } from '../../inbox/letter.ts';
import { html, type Html } from '../../words/html.ts';
import { canSave, save } from './saving.ts';
import type { Session } from './session.ts';

/** A letter that is ready to go. It is plain data. */
export interface Outgoing {
  readonly letter: string;
  /** The title of its issue, which anyone may read. */
  readonly subject: string;
  readonly isSealed: boolean;
  /** It is not sealed, and showing it on GitHub could give something away. */
  readonly isExposed: boolean;
}

/** What it takes to send a letter, from a form or from the map editor. */
type Sending = Pick<Session, 'voice'> &
  Partial<Pick<Session, 'definition'>> & { readonly data: Pick<Session['data'], 'repository'> };

function issueFor({ data: { repository }, voice }: Sending, { letter, subject }: Outgoing) {
  const hint = (message: string) => `<!-- ${voice.say(message)} -->\n`;
  return (
    repository &&
    issueAddress(repository, subject, `${fenced(letter)}\n${hint('send.photos-here')}`, hint('send.paste-here'))
  );
}

function warningFor({ definition }: Sending, { isSealed, isExposed }: Outgoing): string | false {
  if (isSealed) return 'send.sealed';
  return isExposed && !canSave() && (definition?.about.seal ? 'send.use-link' : 'send.exposed');
}

/** The ways to send a letter, the best first, and the letter itself. */
export function routesMarkup(session: Sending, outgoing: Outgoing): Html {
  const { voice } = session;
  const issue = issueFor(session, outgoing);
  const best = canSave() ? 'save' : issue && !outgoing.isExposed ? 'github' : 'share';
  const button = (route: string, label: string) =>
    html`<button type="button" data-send="${route}" class="${route === best && 'primary'}">${voice.say(label)}</button>`;
  const shares = button('share', 'share' in navigator ? 'send.share' : 'send.copy');
  const opens =
    issue &&
    html`<a data-send="github" class="${best === 'github' && 'primary'}" target="_blank" rel="noopener" href="${issue.href}">${voice.say('send.github')}</a>`;
  const warning = warningFor(session, outgoing);
  return html`${warning && html`<p class="caution">${voice.say(warning)}</p>`}
    <div class="send">${best === 'save' ? button('save', 'send.save') : best === 'share' ? [shares, opens] : [opens, shares]}</div>
    <p class="status" role="status"></p>
    <details class="letter-text">
      <summary>${voice.say('send.letter')}</summary>
      <pre tabindex="0" role="group" aria-label="${voice.say('send.letter')}">${outgoing.letter}</pre>
    </details>`;
}

/** Safari lends the clipboard only during the tap itself, and sharing ends that. So this starts at once, and first. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function selectLetter(box: Element): void {
  box.querySelector('.letter-text')?.setAttribute('open', '');
  getSelection()?.selectAllChildren(box.querySelector('pre') ?? box);
}

const tell = (box: Element, text: string): void => box.querySelector('.status')?.replaceChildren(text);

/** Anyone in the chat may hand a sealed letter in, so they are told where. */
function messageOf({ data: { repository }, voice }: Sending, { letter, isSealed }: Outgoing): string {
  const plea = isSealed && repository && voice.say('send.hand-in', { address: newIssueAddress(repository) });
  return plea ? `${plea}\n${fenced(letter)}` : fenced(letter);
}

/** Gives a letter to the chat or to GitHub. `box` holds its `routesMarkup`. */
export async function handOver(session: Sending, outgoing: Outgoing, route: string, box: Element): Promise<void> {
  const text = route === 'share' ? messageOf(session, outgoing) : fenced(outgoing.letter);
  const copying = copy(text);
  // Closing the share sheet without sharing is no fault: the text is on the clipboard all the same.
  if (route === 'share' && 'share' in navigator) navigator.share({ text }).catch(() => undefined);
  const isFilledIn = route === 'github' && issueFor(session, outgoing)?.isFilledIn;
  const isCopied = await copying;
  if (!isCopied && !isFilledIn) selectLetter(box);
  const message = isFilledIn ? 'opened' : !isCopied ? 'not-copied' : route === 'share' ? 'copied' : 'too-long';
  tell(box, session.voice.say(`send.${message}`));
}

/** Gives what the gate said, if the letter is in. Otherwise that is shown in `box`. */
export async function saveNow({ voice }: Sending, { letter }: Outgoing, box: Element): Promise<string | undefined> {
  const saved = await save({ letter }).catch(() => undefined);
  const said = saved?.said.join(' ') ?? voice.say('send.not-saved');
  tell(box, said);
  return saved?.outcome === 'taken' || saved?.outcome === 'repeat' ? said : undefined;
}
