import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';

// The package's own entry reads every edition of the API, which is hundreds of megabytes.
const FILE = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const description = JSON.parse(readFileSync(FILE, 'utf8'));

/** A part of the description with its references filled in, and without a `nullable` that JSON Schema would refuse. */
function resolved(part) {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map(resolved);
  if (part.$ref)
    return resolved(
      part.$ref
        .split('/')
        .slice(1)
        .reduce((inner, key) => inner[key], description),
    );
  const entries = Object.entries(part).filter(([key]) => key !== 'nullable' || part.type);
  return Object.fromEntries(entries.map(([key, value]) => [key, resolved(value)]));
}

/** Where an operation lists no such key, GitHub would ignore it, which is never what was meant. */
const closed = (schema) => (schema.properties ? { additionalProperties: false, ...schema } : schema);

function checker(name, schema, options) {
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, ...options });
  const validate = ajv.compile(closed(schema));
  return (value) => (validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: name })]);
}

function parametersIn(place, parameters) {
  const own = parameters.filter((each) => each.in === place);
  return {
    properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
    required: own.filter(({ required }) => required).map(({ name }) => name),
  };
}

function describe(route) {
  const [method, path] = route.split(' ');
  const operation = description.paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub's description has no ${route}`);
  const [parameters, requestBody] = [resolved(operation.parameters ?? []), resolved(operation.requestBody)];
  const checkQuery = checker('query', parametersIn('query', parameters), { coerceTypes: true });
  const checkBody = checker('body', requestBody?.content['application/json']?.schema ?? { not: {} });
  return ({ query, body }) => [
    ...checkQuery({ ...query }),
    ...(body === undefined && !requestBody?.required ? [] : checkBody(body)),
  ];
}

const checks = new Map();

/** How a request for a route such as `GET /repos/{owner}/{repo}` departs from GitHub's published description. */
export function faultsOf(route, request) {
  if (!checks.has(route)) checks.set(route, describe(route));
  return checks.get(route)(request);
}
