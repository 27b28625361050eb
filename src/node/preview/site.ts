import { frontMattersOf } from '../../inbox/forms/foresee.ts';
import { SOURCES_FILE } from '../../model/addresses.ts';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import type { SiteAddress } from '../../model/site-address.ts';
import { faultPage, warningsPanel, type ShownFault } from '../../pages/parts/fault-page.ts';
import { loadCampaigns, type FolderCampaign } from '../campaigns.ts';
import { linesOfFaults } from '../fault-lines.ts';
import { RulesFault } from '../own-rules/fault.ts';
import { fromHere } from '../paths.ts';
import { publicFolderOf } from '../repository.ts';
import { publicationOf, type Publication } from '../site/publication.ts';
import type { Render } from '../site/renderer.ts';
import { filesIn, type SiteFile } from '../site/site-file.ts';

const MOST_SHOWN = 100;

/** The site as the files now stand, or a page that says why it cannot be shown. */
export type PreviewSite = { readonly diagnostics: readonly Diagnostic[] } & (
  | { readonly failure: string }
  | {
      readonly publication: Publication;
      /** All that the preview serves, by path. */
      readonly files: ReadonlyMap<string, SiteFile>;
      /** Served in place of some of those to the organiser's own computer. */
      readonly organisersFiles: ReadonlyMap<string, SiteFile>;
      /** Markup to add to each page. */
      readonly warnings: string;
    }
);

function shown(diagnostics: readonly Diagnostic[]): ShownFault[] {
  const first = diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a))).slice(0, MOST_SHOWN);
  const lineOf = linesOfFaults(first);
  return first.map((fault) => ({ ...fault, text: lineOf(fault).slice(0, 400) }));
}

const pageOf = (diagnostics: readonly Diagnostic[]): string =>
  faultPage('Mend these, and save. The site then comes back by itself.', shown(diagnostics));

export function failureOf(thrown: unknown): string {
  if (thrown instanceof RulesFault) return pageOf(fromHere(thrown.folder, thrown.diagnostics));
  return faultPage(thrown instanceof Error ? thrown.message : String(thrown));
}

const wholeSourcesOf = ({ id, files }: FolderCampaign): SiteFile => ({
  path: `${id}/${SOURCES_FILE}`,
  content: () => JSON.stringify(frontMattersOf(files)),
});

async function read(dir: string, render: Render, address: SiteAddress): Promise<PreviewSite> {
  const { campaigns, diagnostics } = await loadCampaigns(dir, { viewers: ['public'], site: 'partial' });
  if (diagnostics.some(isError)) return { diagnostics, failure: pageOf(diagnostics) };
  const publication = await publicationOf(campaigns, render, { ...address, draft: true });
  const publicFolder = campaigns[0] && publicFolderOf(campaigns[0].folder);
  const { others, pictures } = publication;
  const pages = publication.pages.map((page) => ({ path: page.path, content: () => render(page.data()) }));
  const files = [...pages, ...others, ...pictures.flat(), ...(publicFolder ? filesIn(publicFolder) : [])];
  return {
    diagnostics,
    publication,
    files: new Map(files.map((file) => [file.path, file])),
    organisersFiles: new Map(campaigns.map(wholeSourcesOf).map((file) => [file.path, file])),
    warnings: warningsPanel(shown(diagnostics)),
  };
}

/** Never fails, since files come and go while they are being edited. No page is rendered until it is asked for. */
export const previewSiteOf = (dir: string, render: Render, address: SiteAddress): Promise<PreviewSite> =>
  read(dir, render, address).catch((thrown: unknown) => ({ diagnostics: [], failure: failureOf(thrown) }));
