/** `public`, `organiser` or a faction's id. No faction may take the first two names. */
export type Viewer = string;

/** Who may know a thing: everyone, or the organiser and these factions. */
export type Audience = 'public' | readonly string[];

export const ORGANISER_ONLY: Audience = [];

export function mayKnow(viewer: Viewer, audience: Audience): boolean {
  return audience === 'public' || viewer === 'organiser' || audience.includes(viewer);
}
