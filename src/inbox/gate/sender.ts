import { mayKnow, type Audience } from '../../model/audience.ts';
import { plainLogin } from '../../model/id.ts';
import { definitionOf, type Head } from './head.ts';
import type { Delivery } from './verdict.ts';

/** Who stands behind a letter. */
export interface Sender {
  /** The factions of whoever wrote it. */
  readonly own: readonly string[];
  /** Those, and the factions that have confirmed it. A confirmation is for its game, and lends no other right. */
  readonly backers: readonly string[];
  /** An organiser has passed it on, and so it may be any player's. */
  readonly isVouchedFor: boolean;
  /** It has the organiser's rights. */
  readonly isOrganiser: boolean;
  /** An organiser has accepted it, whatever would hold it. */
  readonly isAccepted: boolean;
}

/** Those that have let a letter through, in some other way than by their login. */
export interface Approval {
  readonly factions: readonly string[];
  readonly isAccepted: boolean;
}

export function organisersOf(head: Head): string[] {
  const { organisers, repository } = definitionOf(head).about;
  const owner = head.environment.owner ?? repository?.split('/')[0];
  return [...organisers, ...(owner ? [owner] : [])].map(plainLogin);
}

const isOrganisersLogin = (head: Head, login: string): boolean => organisersOf(head).includes(plainLogin(login));

const factionsOf = (head: Head, login: string): string[] =>
  [...definitionOf(head).factions.values()]
    .filter(({ github }) => github.some((each) => plainLogin(each) === plainLogin(login)))
    .map(({ id }) => id);

export const loginsOf = (head: Head, factions: readonly string[]): string[] => [
  ...new Set(factions.flatMap((id) => definitionOf(head).factions.get(id)?.github.map(plainLogin) ?? [])),
];

/** The logins of its organisers and players. */
export const membersOf = (head: Head): string[] => [
  ...organisersOf(head),
  ...loginsOf(head, [...definitionOf(head).factions.keys()]),
];

/** A sealed letter is its sealer's, whoever pasted it. */
function ownFactionsOf(head: Head, login: string | undefined, sealer: string | undefined): string[] {
  if (sealer) return sealer === 'organiser' ? [] : [sealer];
  return login === undefined ? [] : factionsOf(head, login);
}

export function senderOf(
  head: Head,
  delivery: Delivery,
  sealer: string | undefined,
  approvals: readonly Approval[],
): Sender {
  const { login, isIssue, approvedBy = [] } = delivery;
  const isFromOrganiser = sealer ? sealer === 'organiser' : login === undefined || isOrganisersLogin(head, login);
  const own = ownFactionsOf(head, login, sealer);
  const confirmers = [
    ...approvedBy.flatMap((each) => factionsOf(head, each)),
    ...approvals.flatMap(({ factions }) => factions),
  ];
  const isAccepted =
    Boolean(delivery.isAccepted) ||
    approvedBy.some((each) => isOrganisersLogin(head, each)) ||
    approvals.some((approval) => approval.isAccepted);
  return {
    own,
    backers: [...new Set([...own, ...confirmers])],
    isVouchedFor: isAccepted || isFromOrganiser,
    isOrganiser: isAccepted || (isFromOrganiser && (sealer !== undefined || !isIssue)),
    isAccepted,
  };
}

export const mayActFor = (sender: Sender, faction: string): boolean =>
  sender.isVouchedFor || sender.own.includes(faction);

/** An organiser's paste counts as knowing all: its reply is public, but only says whether the letter was wanted. */
export const knows = (sender: Sender, audience: Audience): boolean =>
  sender.isVouchedFor || audience === 'public' || sender.backers.some((faction) => mayKnow(faction, audience));
