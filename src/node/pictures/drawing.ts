// A few lines of SVG can take minutes to draw, and nothing can interrupt that. So another process draws them.
import { fork, type ChildProcess } from 'node:child_process';
import pLimit from 'p-limit';
import type { Measure } from '../../stories/picture-formats.ts';
import { compiledFile } from '../compiled.ts';
import { cachedData, contentHash } from './cache.ts';
import { FlawedPicture, type Flaw } from './flaw.ts';

export interface Drawn {
  readonly measure: Measure;
  /** At the largest size that is published. */
  readonly png: Buffer;
}

export type DrawingResult = Drawn | { readonly flaw: Flaw };

const oneAtATime = pLimit(1);
let idle: ChildProcess | undefined;

function start(): ChildProcess {
  const child = fork(compiledFile('command/drawing-process.cjs'), {
    execArgv: [],
    serialization: 'advanced',
    stdio: 'ignore',
  });
  child.unref();
  return child;
}

function ask(child: ChildProcess, svg: Buffer): Promise<DrawingResult> {
  return new Promise((resolve, reject) => {
    child.removeAllListeners('message').removeAllListeners('disconnect').removeAllListeners('error');
    child.once('message', (answer) => resolve(answer as DrawingResult)).once('error', reject);
    child.once('disconnect', () => resolve({ flaw: 'damaged' }));
    child.send(svg);
  });
}

async function drawAfresh(svg: Buffer): Promise<Drawn> {
  const child = idle?.connected ? idle : start();
  idle = undefined;
  // The process is kept for the next drawing, but holds the command open only while it works.
  child.channel?.ref();
  const answer = await ask(child, svg);
  child.channel?.unref();
  if ('flaw' in answer && answer.flaw === 'work') child.kill('SIGKILL');
  else idle = child;
  if ('flaw' in answer) throw new FlawedPicture(answer.flaw);
  return answer;
}

export const draw = (svg: Buffer): Promise<Drawn> =>
  cachedData(`${contentHash(svg)}-drawn`, () => oneAtATime(() => drawAfresh(svg)));
