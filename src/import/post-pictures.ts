/** Gives the name under which a picture is shown, or nothing to leave it as it was written. */
export type Rename = (address: string) => string | undefined;

const CODE = /^ {0,3}(`{3,}|~{3,}).*\n[^]*?^ {0,3}\1|`[^`\n]+`/gm;

/** Jekyll's ways of putting the site's address before a path. */
const LIQUID =
  /\{\{\s*site\.(?:base)?url\s*\}\}|\{\{\s*['"]([^'"\n]+)['"]\s*\|\s*\w+_url\s*\}\}|\{%\s*link\s+(\S+)\s*%\}/g;

const ASTRO_IMPORT = /^import\s+(?:(\w+)|\{[^}]{0,500}\})\s+from\s+['"]([^'"\n]+)['"];?\n?/gm;
const TAG = /<(?:img|Image|Picture)\s([^<>]{1,1000})>|\{\{[<%]\s*(?:figure|img|image)\s([^<>]{1,1000}?)[>%]\}\}/g;
const EMBED = /!\[\[([^[\]|\n]{1,300})(\|[^[\]\n]{0,300})?\]\]/g;
const INLINE =
  /(!\[[^[\]\n]{0,500}\]\()\s*(?:<([^<>\n]{1,500})>|((?:[^()\n"]|\([^()\n]{0,20}\)){1,500}?))((?:\s+"[^"\n]{0,500}")?\s*\))/g;
const DEFINITION = /^( {0,3}\[[^[\]\n]{1,200}\]:\s*)<?(\S{1,500}?)>?(?=\s|$)/gm;

function outsideCode(text: string, change: (prose: string) => string): string {
  let [changed, from] = ['', 0];
  for (const { 0: code, index } of text.matchAll(CODE)) {
    changed += change(text.slice(from, index)) + code;
    from = index + code.length;
  }
  return changed + change(text.slice(from));
}

/** A picture that a tag or a shortcode shows, as Markdown. `imports` are the files that an Astro page has named. */
function asMarkdown(attributes: string, imports: ReadonlyMap<string, string>): string | undefined {
  const valueOf = (name: string) => {
    const [, double, single, imported] =
      new RegExp(`\\b${name}=(?:"([^"]*)"|'([^']*)'|\\{(\\w+)(?:\\.src)?\\})`).exec(attributes) ?? [];
    return double ?? single ?? imports.get(imported ?? '');
  };
  const [address, caption] = [valueOf('src'), valueOf('caption') ?? valueOf('title')];
  const alt = (valueOf('alt') ?? caption ?? '').replace(/[[\]]/g, '');
  return address && `![${alt}](<${address}>${caption ? ` "${caption.replaceAll('"', '”')}"` : ''})`;
}

/** A post's text with its generator's own ways of showing a picture turned into Markdown, and each picture renamed. */
export function withPictures(body: string, rename: Rename): string {
  const imports = new Map<string, string>();
  function forget(_: string, name: string | undefined, address: string): string {
    if (name) imports.set(name, address);
    return '';
  }
  function renamed(whole: string, address: string, before: string, after = ''): string {
    const name = rename(address.trim());
    return name === undefined ? whole : before + name + after;
  }
  return outsideCode(body, (prose) =>
    prose
      .replace(LIQUID, (_, filtered?: string, linked?: string) => filtered ?? linked ?? '')
      .replace(ASTRO_IMPORT, forget)
      .replace(TAG, (whole, html?: string, hugo?: string) => asMarkdown(html ?? hugo ?? '', imports) ?? whole)
      .replace(INLINE, (whole, before: string, enclosed: string | undefined, bare: string, after: string) =>
        renamed(whole, enclosed ?? bare, before, after),
      )
      .replace(EMBED, (whole, address: string, size = '') => renamed(whole, address, '![[', `${String(size)}]]`))
      .replace(DEFINITION, (whole, before: string, address: string) => renamed(whole, address, before)),
  );
}
