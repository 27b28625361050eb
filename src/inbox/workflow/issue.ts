import { onceEach } from '../../model/once.ts';
import { findLetters } from '../find-letters.ts';
import type { Letter } from '../letter.ts';
import { withoutPhotos } from './photos.ts';

/** Whose the workflow's own issues, comments and commits are. No person can take this name. */
export const WORKFLOW_LOGIN = 'github-actions[bot]';

/** Times are ISO, in UTC. */
export interface Issue {
  readonly number: number;
  /** What GitHub's GraphQL API knows it by. */
  readonly nodeId: string;
  readonly login: string;
  readonly body: string;
  readonly openedAt: string;
  /** A comment moves this too, so no letter counts by it. */
  readonly updatedAt: string;
  /** When its text was last edited. A list of issues does not say. */
  readonly editedAt?: string | undefined;
  readonly commentCount: number;
}

export interface Comment {
  readonly login: string;
  readonly body: string;
  readonly at: string;
}

export const MOST_LETTERS = 100;

export const arrivalOf = ({ openedAt, editedAt }: Issue): string => editedAt ?? openedAt;

export const lettersIn = onceEach(({ login, body }: Issue): Letter[] =>
  login === WORKFLOW_LOGIN ? [] : findLetters(withoutPhotos(body)),
);
