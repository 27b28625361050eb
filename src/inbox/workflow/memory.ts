import type { Language } from '../../model/phrase.ts';
import type { Wait } from '../deadlines/wait.ts';
import type { PublicVerdict } from './reply.ts';

export interface CampaignMemory {
  /** These two are for telling of a fault, when the set-up itself may be past reading. */
  readonly language: Language;
  readonly organisers: readonly string[];
  readonly wait: Wait;
}

/** The answers to letters that were taken. They are pushed with the letters' files, so they outlive a killed run. */
export interface Receipt {
  readonly issue: number;
  /** The mark of its text. */
  readonly text: string;
  readonly answers: readonly PublicVerdict[];
}

/** What one run leaves for the next. Anyone may read it, and no result depends on it. */
export interface Memory {
  /** By id. */
  readonly campaigns: Readonly<Record<string, CampaignMemory>>;
  readonly receipts: readonly Receipt[];
  /** The keys of the notices that have been given, and still hold. */
  readonly notices: readonly string[];
  /** The commit for which publishing was last started. */
  readonly published?: string | undefined;
}

export const NO_MEMORY: Memory = { campaigns: {}, receipts: [], notices: [] };
