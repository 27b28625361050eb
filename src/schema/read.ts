import * as z from 'zod';
import { attempt, error, Fault, type Diagnostic } from '../model/diagnostic.ts';
import { locate, type Node } from '../model/node.ts';

// Each schema reads a few values once, so compiling it would cost more than it saves.
z.config({ jitless: true });

/** A zod schema whose input is a located node. */
export type Schema<T = unknown> = z.ZodType<T>;
export type Shape = Readonly<Record<string, Schema>>;
export type Output<S> = S extends Schema ? z.output<S> : S extends Shape ? { [K in keyof S]: z.output<S[K]> } : never;

const MISSING = 'missing';

/** The function within each schema that is a bare converter, to which zod would add only a detour. */
const converts = new WeakMap<Schema, (node: Node) => unknown>();

/** What a node means under a schema. Fails with every fault in it. */
export function read<T>(node: Node, schema: Schema<T>, input: unknown = node): T {
  const convert = converts.get(schema);
  if (convert && input !== undefined) return convert(input as Node) as T;
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new Fault(result.error.issues.flatMap((issue) => diagnosticsOf(issue, node)));
}

function diagnosticsOf(issue: z.core.$ZodIssue, node: Node): Diagnostic[] {
  const carried = issue.code === 'custom' ? (issue.params?.['diagnostics'] as Diagnostic[] | undefined) : undefined;
  if (carried) return carried;
  const at = locate(node, ...issue.path);
  if (issue.message !== MISSING) return [error('bad-value', at, issue.message, 'Correct the value.')];
  const key = String(issue.path.at(-1));
  return [error('missing-key', at, `"${key}" is missing here.`, `Add "${key}:" with its value.`)];
}

/** What a converter takes, from which its JSON Schema is made. */
export type Accepted =
  | { readonly json: Readonly<Record<string, unknown>> }
  | { readonly keys: Shape; readonly open: boolean }
  | { readonly values: Schema }
  | { readonly items: Schema }
  | { readonly anyOf: readonly Schema[] };

const accepted = new WeakMap<object, Accepted>();

export const acceptedBy = (schema: object): Accepted | undefined => accepted.get(schema);

/** The same, looking through what wraps a converter, such as `optional()` or a default. */
export function acceptedWithin(schema: z.core.$ZodType): Accepted | undefined {
  if (accepted.has(schema)) return accepted.get(schema);
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  const inner = isWrapper ? schema.unwrap() : schema instanceof z.ZodPipe ? schema.in : schema._zod.parent;
  return inner && acceptedWithin(inner);
}

/** A schema from a function, which calls `fail` on what it cannot take. */
export function converter<T>(convert: (node: Node) => T, accepts: Accepted): Schema<T> {
  const schema = z.transform((input, context) => {
    if (input === undefined) {
      context.issues.push({ code: 'custom', input, message: MISSING });
      return z.NEVER;
    }
    const diagnostics: Diagnostic[] = [];
    const value = attempt(diagnostics, () => convert(input as Node));
    if (diagnostics.length > 0) context.issues.push({ code: 'custom', input, message: '', params: { diagnostics } });
    return value as T;
  });
  accepted.set(schema, accepts);
  converts.set(schema, convert);
  return schema;
}
