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
  kit: ['model', 'schema', 'boards', 'engine'],
  rulesets: ['model', 'schema', 'boards', 'engine', 'kit'],
  bot: ['model', 'schema', 'engine', 'source'],
};
const LAYERS = [
  ...Object.keys(PURE),
  'campaign',
  'stories',
  'sealing',
  'inbox',
  'map',
  'words',
  'pages',
  'node',
  'cli',
];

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
);
