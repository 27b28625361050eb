/** Makes `work` run once for each thing that it is given, such as a campaign. */
export function onceEach<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as Result;
  };
}

/** The same for each pair of things, such as a campaign and one of its rounds. */
export function onceEachPair<First extends object, Second extends object, Result>(
  work: (first: First, second: Second) => Result,
): (first: First, second: Second) => Result {
  const resultsOf = onceEach((first: First) => onceEach((second: Second) => work(first, second)));
  return (first, second) => resultsOf(first)(second);
}

/** Puts `make` off until its result is first wanted. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Gives a function that runs `make` once for each key. */
export function onceByKey<Result>(): (key: string, make: () => Result) => Result {
  const results = new Map<string, Result>();
  return (key, make) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = make()));
    return result;
  };
}

/** Makes `work` run once for each campaign, say, and each set of plain values that comes with it. */
export function onceEachWith<Key extends object, Values extends (string | number)[], Result>(
  work: (key: Key, ...values: Values) => Result,
): (key: Key, ...values: Values) => Result {
  const resultsOf = onceEach<Key, ReturnType<typeof onceByKey<Result>>>(onceByKey);
  return (key, ...values) => resultsOf(key)(values.join('\n'), () => work(key, ...values));
}
