import { usualRounds } from '../../campaign/new-campaign.ts';
import { PACES } from '../../campaign/pace.ts';
import { THEMES } from '../../model/entities.ts';
import { capitalised, LANGUAGES } from '../../model/phrase.ts';
import type { Startable } from '../../rulesets/registry.ts';
import { html, type Html } from '../../words/html.ts';

function select(name: string, label: string, options: readonly (readonly [string, string])[]): Html {
  return html`<label class="field">${label}
    <select name="${name}">${options.map(([value, text]) => html`<option value="${value}">${text}</option>`)}</select>
  </label>`;
}

const kindCard = ({ id, starter }: Startable, index: number): Html =>
  html`<label>
    <input type="radio" name="kind" value="${id}" ${index === 0 && 'checked'}>
    <b>${capitalised(id.replaceAll('-', ' '))}</b> <small>${starter.suits}</small>
  </label>`;

const themeCard = (theme: string): Html =>
  html`<label data-theme="${theme}">
    <input type="radio" name="theme" value="${theme}" ${theme === 'plain' && 'checked'}> ${capitalised(theme)}
  </label>`;

const roundsMarkup = (kind: Startable): Html =>
  html`<label class="field">How many rounds?
    <input name="rounds" inputmode="numeric" value="${usualRounds(kind)}" placeholder="${usualRounds(kind) ?? 'Until you name a winner'}">
  </label>`;

/** The questions that depend on the kind of campaign. */
export const flagsMarkup = (kind: Startable): Html =>
  html`${kind.starter.rounds !== 'fixed' && roundsMarkup(kind)}${Object.entries(kind.starter.flags ?? {}).map(
    ([flag, { about, choices }]) =>
      select(
        `flag-${flag}`,
        about,
        choices.map((choice) => [choice, capitalised(choice.replaceAll('-', ' '))]),
      ),
  )}`;

function timeMarkup(): Html {
  const zones = new Set([Intl.DateTimeFormat().resolvedOptions().timeZone, ...Intl.supportedValuesOf('timeZone')]);
  const paces = PACES.map(({ every = '', label }) => [every, label] as const);
  const named = Array.from(zones, (zone) => [zone, zone.replaceAll('_', ' ')] as const);
  return html`${select('every', 'How long does a round last?', paces)}${select('zone', 'Time zone', named)}`;
}

export function questionsMarkup(kinds: readonly Startable[]): Html {
  const languages = LANGUAGES.map(
    (code) => [code, capitalised(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code)] as const,
  );
  return html`<form id="questions" autocomplete="off">
    <fieldset class="kinds"><legend>What do you play?</legend><div>${kinds.map(kindCard)}</div></fieldset>
    <div class="beside">
      <div>
        <label class="field">What is it called? <input name="title" value="Our Campaign" maxlength="200"></label>
        <label class="field">Which factions play? One to a line. <textarea name="factions" rows="6" aria-describedby="logins"></textarea></label>
        <p id="logins" class="note">If a player has a GitHub account, you may add it, as in “Owls @ana”. GitHub then tells them of results and deadlines.</p>
        <div id="flags"></div>
        ${timeMarkup()}
        ${select('language', 'The language of the site', languages)}
        <input type="hidden" name="seed"><input type="hidden" name="drawn">
      </div>
      <div>
        <fieldset class="themes"><legend>How should it look?</legend><div>${THEMES.toReversed().map(themeCard)}</div></fieldset>
        <p id="plan-fault" class="fault" role="alert"></p>
        <div id="preview" class="preview"></div>
        <p id="map-tools" class="actions" hidden>
          <button type="button" class="button quiet" id="roll">Roll another map</button>
          <button type="button" class="button quiet" id="draw" aria-expanded="false">Draw the map</button>
        </p>
      </div>
    </div>
  </form>
  <div id="editor" class="forms" hidden></div>`;
}
