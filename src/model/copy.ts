/** A deep copy of plain data. Unlike `structuredClone`, it leaves a record from `byId` with no prototype, and shares what is frozen. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (value instanceof Map || value instanceof Set) return structuredClone(value);
  const copy = Object.create(Object.getPrototypeOf(value) as object | null) as T;
  for (const key of Object.keys(value) as (keyof T)[]) copy[key] = copyOf(value[key]);
  return copy;
}
