import type { DraftKeys } from '../../boards/map-draft.ts';
import { historyFor } from '../../engine/history-for.ts';
import type { History } from '../../engine/history.ts';
import { languageOf } from '../../engine/read/set-up.ts';
import { replay } from '../../engine/replay.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { nameOf } from '../../model/entities.ts';
import { entriesOf, entryOf, mappingOf, NOWHERE, valueUnder, type Entry } from '../../model/node.ts';
import { MAIN_FILE, type SourceFile } from '../../model/source-file.ts';
import { withSection } from '../../source/comments.ts';
import { readSources } from '../../source/read.ts';
import { campaignMessages, messagesFor } from '../../words/catalogue.ts';
import { voiceOf, type Voice } from '../../words/voice.ts';
import type { ShownPicture } from '../stretch.ts';
import { mapTextIn, readMap } from './map-text.ts';

/** What the editor is told of a campaign. */
export interface CampaignToEdit {
  /** Texts by path: the set-up at least, and the rounds if a map is to be tried against them. */
  readonly files: ReadonlyMap<string, string>;
  readonly rules: RuleSet;
  /** Those that the map may lie on, as it would name them. */
  readonly pictures?: ReadonlyMap<string, ShownPicture>;
  /** Where the rounds are not given: the places that they are known to name. */
  readonly placesInUse?: readonly string[] | undefined;
}

const isSetUp = ({ role }: SourceFile): boolean => role.kind === 'set-up';

/** The file that has the map, or else the one that should. */
export const fileOfMap = (files: readonly SourceFile[]): SourceFile | undefined =>
  files.find((file) => isSetUp(file) && entryOf(file.data, 'map')) ?? files.find(({ path }) => MAIN_FILE.test(path));

/** A campaign on which maps are tried out. */
export class EditedCampaign {
  readonly given: CampaignToEdit;
  /** The file of its map, and that map as it stands there. */
  readonly path: string;
  readonly text: string;
  readonly #files: readonly SourceFile[];

  constructor(given: CampaignToEdit) {
    [this.given, this.#files] = [given, readSources(given.files).files];
    this.path = fileOfMap(this.#files)?.path ?? 'campaign.md';
    this.text = mapTextIn(given.files.get(this.path) ?? '');
  }

  #replay(files: readonly SourceFile[], map: Entry | undefined) {
    const changed = files.map((file) => {
      if (file.path !== this.path || !file.data) return file;
      const entries = [...file.data.entries.filter(({ id }) => id !== 'map'), ...(map ? [map] : [])];
      return { ...file, data: { ...file.data, entries } };
    });
    return replay(changed, this.given.rules, { viewers: ['public'] });
  }

  /** The campaign before its first round. Nothing, if its set-up has a fault with this map. */
  startWith(map: DraftKeys): History | undefined {
    const played = this.#replay(this.#files.filter(isSetUp), entryOf(mappingOf({ map }, NOWHERE), 'map'));
    return played.record && historyFor(played, 'public');
  }

  faultsWith(text: string): Diagnostic[] {
    const { entry, faults } = readMap(text);
    return faults.length > 0 ? faults : this.#replay(this.#files, entry).diagnostics.filter(isError);
  }

  filesWith(map: DraftKeys): Map<string, string> {
    const { files } = this.given;
    return new Map(files).set(this.path, withSection(files.get(this.path) ?? '', 'map', map));
  }

  /** The factions as typed, which can be painted even while the set-up has a fault. */
  factions(): readonly Entry[] {
    return this.#files.filter(isSetUp).flatMap(({ data }) => entriesOf(valueUnder(data, 'factions')));
  }

  voiceFor(start: History | undefined): Voice {
    const [{ words }, language] = [this.given.rules, languageOf(this.#files)];
    if (!start) return voiceOf(language, messagesFor(language, words), () => undefined);
    return voiceOf(start.about.locale, campaignMessages(start.about, words), (ref) => ({
      name: nameOf(start, ref) ?? ref.id,
    }));
  }
}
