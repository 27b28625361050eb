import { UsageError } from './usage-error.ts';

export interface SiteAddress {
  /** Starts and ends with a slash. */
  readonly base: string;
  /** Such as `https://example.org`, where it is known. */
  readonly origin?: string | undefined;
}

/** Splits the address at which a site will be published. A path alone gives a base and no origin. */
export function siteAddress(typed: string | undefined): SiteAddress {
  if (!typed) return { base: '/' };
  const isPath = /^\/(?!\/)/.test(typed);
  const whole = isPath ? `https://localhost${typed}` : typed;
  if (!/^https?:\/\//i.test(whole) || !URL.canParse(whole))
    throw new UsageError(`"${typed}" is not a site's address. Write it like https://our-club.github.io/campaigns/.`);
  const { origin, pathname } = new URL(whole);
  return { base: `${pathname}/`.replace(/\/+/g, '/'), origin: isPath ? undefined : origin };
}

/** Where GitHub Pages puts the site of `owner/name`. It leads on to a domain of the club's own. */
export function pagesAddressOf(repository: string | undefined): string | undefined {
  const [owner, name] = repository?.split('/') ?? [];
  if (!owner || !name) return undefined;
  const host = `${owner.toLowerCase()}.github.io`;
  return name.toLowerCase() === host ? `https://${host}/` : `https://${host}/${name}/`;
}
