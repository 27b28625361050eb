import { dequal } from 'dequal/lite';
import { Groups } from '../model/groups.ts';

/** How many results are kept under each key. Losing an older one costs only its making. */
const KEPT = 6;

/** Gives what `make` gave for the same key and equal inputs. The inputs must tell all that `make` depends on. */
export type Memory<Result> = (key: string | object, inputs: unknown, make: () => Result) => Result;

export function newMemory<Result>(): Memory<Result> {
  const kept = new Groups<string | object, { readonly inputs: unknown; readonly result: Result }>();
  return (key, inputs, make) => {
    const known = kept.of(key).findLast((entry) => dequal(entry.inputs, inputs));
    if (known) return known.result;
    const result = make();
    kept.add(key, { inputs, result });
    kept.get(key)?.splice(0, kept.of(key).length - KEPT);
    return result;
  };
}
