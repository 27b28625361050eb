import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Data goes one way: a layer imports only the layers listed for it.
const PURE = {
  model: [],
  schema: ['model'],
  boards: ['model', 'schema'],
  engine: ['model', 'schema'],
  source: ['model', 'schema'],
  forms: ['model', 'schema', 'engine', 'source'],
  sealing: ['model', 'source'],
  bot: ['model', 'schema', 'engine', 'source'],
};
const OUTER = {
  view: ['model', 'boards', 'engine', 'forms'],
  components: ['model', 'engine', 'rulesets', 'forms', 'sealing', 'view'],
  astro: ['model', 'engine', 'view', 'components', 'project'],
  project: ['model', 'schema', 'boards', 'engine', 'source', 'rulesets', 'forms', 'sealing', 'view'],
};
const LAYERS = [...Object.keys(PURE), ...Object.keys(OUTER), 'rulesets', 'cli'];

const IMPURE_IMPORT = { regex: '^(node:|astro)', message: 'This layer also runs in the browser and in tests.' };
const PURITY = {
  'no-restricted-globals': ['error', 'process', 'window', 'document', 'fetch', 'performance'],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random' }, { object: 'Date', property: 'now' }],
};

function layer(name, allowed, pure) {
  const others = LAYERS.filter((other) => other !== name && !allowed.includes(other));
  const wrongWay = {
    regex: `^(\\.\\./)+(${others.join('|')})/`,
    message: `${name}/ may import: ${allowed.join(', ')}.`,
  };
  const patterns = pure ? [wrongWay, IMPURE_IMPORT] : [wrongWay];
  return {
    files: [`src/${name}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }], ...(pure && PURITY) },
  };
}

function ruleSetFiles(files, outside) {
  const patterns = [
    { regex: outside, message: 'A rule set uses the public interface, src/index.ts, and nothing more.' },
    IMPURE_IMPORT,
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }], ...PURITY } };
}

export default defineConfig(
  { ignores: ['lib', 'dist', '.astro', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked, typescript.configs.strict],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ['{test,docs}/**/*.ts'], extends: [typescript.configs.recommended] },
  astro.configs.recommended,
  Object.entries(PURE).map(([name, allowed]) => layer(name, allowed, true)),
  Object.entries(OUTER).map(([name, allowed]) => layer(name, allowed, false)),
  ruleSetFiles('src/rulesets/*/*.ts', '^\\.\\./(?!\\.\\./index\\.ts$)'),
  ruleSetFiles('src/rulesets/*/*/*.ts', '^\\.\\./\\.\\./(?!\\.\\./index\\.ts$)'),
);
