import type { Host } from '../../campaign/host.ts';
import { loadCampaign, type LoadedCampaign } from '../../campaign/load.ts';
import { known } from '../../model/id.ts';
import { isSealed, type SourceFile } from '../../model/source-file.ts';
import { bytesOf, senderOf, type OrganisersKey } from '../../sealing/keys.ts';
import { envelopeOf, openFile, sealFile } from '../../sealing/sealed-file.ts';
import { decode, type FileContent } from '../../source/decode.ts';
import { filesInMemory } from '../../source/files.ts';
import { readSourceFile } from '../../source/read.ts';

const CARRIAGE_RETURN = 13;

/** A plain file's text, and how to write it back with the same line endings. */
function plain(content: FileContent) {
  const isFromWindows = typeof content === 'string' ? content.includes('\r') : content.includes(CARRIAGE_RETURN);
  return { text: decode(content), pack: (text: string) => (isFromWindows ? text.replaceAll('\n', '\r\n') : text) };
}

async function opened(file: SourceFile, key: OrganisersKey) {
  const envelope = envelopeOf(file);
  const { content, keyVersion } = await openFile(key, envelope);
  const sender = await senderOf(key, envelope.from, keyVersion);
  return { text: decode(content), pack: (text: string) => sealFile(sender, envelope.round, bytesOf(text)) };
}

/** A campaign's files in memory, as migrations change them. Paths are within its folder. */
export class Migrating {
  readonly files: Map<string, FileContent>;
  readonly host: Host;
  /** What was changed, and why, for the organiser. */
  readonly notes: string[] = [];
  readonly #loads = new Map<boolean, Promise<LoadedCampaign>>();

  constructor(files: ReadonlyMap<string, FileContent>, host: Host) {
    this.files = new Map(files);
    this.host = host;
  }

  /** The campaign as this release reads it by now. With `setsAside`, it goes past a faulty sealed file, as its site does. */
  load({ setsAside = false } = {}): Promise<LoadedCampaign> {
    const options = { viewers: ['public', 'organiser'], setsAside };
    const loaded = this.#loads.get(setsAside) ?? loadCampaign(filesInMemory(this.files), this.host, options);
    this.#loads.set(setsAside, loaded);
    return loaded;
  }

  /** `undefined` deletes it. */
  write(path: string, content: FileContent | undefined): void {
    if (content === undefined) this.files.delete(path);
    else this.files.set(path, content);
    this.#loads.clear();
  }

  /** Changes the text of Markdown files. A sealed one is sealed again, in its sender's name. */
  async edit(paths: Iterable<string>, change: (text: string, path: string) => string): Promise<void> {
    const key = (await this.load()).secrets?.key;
    for (const path of paths) {
      const content = known(this.files, path);
      const { file } = readSourceFile(path, content);
      const { text, pack } = key && file && isSealed(file) ? await opened(file, key) : plain(content);
      const changed = change(text, path);
      if (changed !== text) this.write(path, await pack(changed));
    }
  }
}
