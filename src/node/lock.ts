import { randomInt, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../model/usage-error.ts';
import { shownPath } from './paths.ts';

const PATIENCE_MS = 120_000;
const CLAIM = /^\.chronicle-lock-(.*)\.(\d+)\.[\da-f-]+$/s;

const ownClaims = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The claims of commands that are still running. Those that a killed one left are cleared away. */
function liveClaims(folder: string, purpose: string): string[] {
  return readdirSync(folder).filter((name) => {
    const [, claimed, pid] = CLAIM.exec(name) ?? [];
    if (claimed !== purpose) return false;
    const isLive = Number(pid) === process.pid ? ownClaims.has(name) : isRunning(Number(pid));
    if (!isLive) rmSync(join(folder, name), { recursive: true, force: true });
    return isLive;
  });
}

/**
 * Waits until no other command works in `folder` for this purpose, and gives the way to let go.
 * Each makes a claim and then looks for others, so two never both go on. A claim is an empty folder, which git ignores.
 */
export async function lock(folder: string, purpose: string): Promise<() => void> {
  const claim = `.chronicle-lock-${purpose}.${process.pid}.${randomUUID()}`;
  const giveUpAt = Date.now() + PATIENCE_MS;
  function release(): void {
    ownClaims.delete(claim);
    rmSync(join(folder, claim), { recursive: true, force: true });
  }
  for (;;) {
    mkdirSync(join(folder, claim));
    ownClaims.add(claim);
    const rival = liveClaims(folder, purpose).find((name) => name !== claim);
    if (rival === undefined) return release;
    release();
    if (Date.now() > giveUpAt)
      throw new UsageError(`Another command is at work here. If none is, delete ${shownPath(folder, rival)}.`);
    await setTimeout(randomInt(20, 120));
  }
}

/** Runs `work` while no other command changes these campaigns. It must do its reading too, not only its writing. */
export async function withCampaignsLocked<T>(folders: readonly string[], work: () => Promise<T>): Promise<T> {
  const releases: (() => void)[] = [];
  try {
    // Always in one order, so that two commands never wait for each other.
    for (const folder of [...new Set(folders)].sort()) releases.push(await lock(folder, 'campaign'));
    return await work();
  } finally {
    for (const release of releases) release();
  }
}
