import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Data goes one way: a folder of src/ imports only the folders listed for it. docs/architecture.md says what each does.
const CORE = ['model', 'schema', 'boards', 'engine'];
const PURE = {
  model: [],
  source: ['model'],
  schema: ['model'],
  words: ['model'],
  boards: ['model', 'schema'],
  engine: ['model', 'schema'],
  kit: CORE,
  rulesets: [...CORE, 'kit'],
  bot: [...CORE, 'source'],
  sealing: [...CORE, 'source'],
  stories: [...CORE, 'words'],
  map: [...CORE, 'source', 'words'],
  import: [...CORE, 'kit', 'source', 'stories'],
  campaign: [...CORE, 'source', 'words', 'rulesets', 'sealing', 'stories'],
  inbox: [...CORE, 'source', 'words', 'sealing', 'stories', 'campaign'],
  club: [...CORE, 'source', 'sealing', 'stories', 'campaign', 'inbox'],
  pages: [...CORE, 'kit', 'source', 'words', 'stories', 'map', 'inbox', 'import'],
};
const IN_BROWSER = { components: Object.keys(PURE) };
const IN_NODE = {
  node: Object.keys(PURE),
  cli: [...Object.keys(PURE), 'node'],
  astro: [...Object.keys(PURE), 'node', 'components'],
};
const FOLDERS = Object.keys({ ...PURE, ...IN_BROWSER, ...IN_NODE });

const NEEDS_NODE = {
  regex: '^(node:|(@resvg/resvg-js|chokidar|esbuild|pagefind|satteri|sharp)$)',
  message: 'Only node/, cli/ and astro/ know Node. Have node/ hand in what is needed.',
};
const NODE_GLOBALS = ['process', 'Buffer'];
const PURITY = {
  'no-restricted-globals': ['error', ...NODE_GLOBALS, 'window', 'document', 'fetch', 'performance'],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random' }, { object: 'Date', property: 'now' }],
};

/** The rule for imports does not see `import()`. */
const asSyntax = ({ regex, message }) => ({ selector: `ImportExpression[source.value=${new RegExp(regex)}]`, message });

function layers(table, bans = [], rules = {}) {
  return Object.entries(table).map(([name, allowed]) => {
    const others = FOLDERS.filter((other) => other !== name && !allowed.includes(other));
    const message = `${name}/ may import: ${allowed.join(', ')}.`;
    const wrongWay = { regex: `^(\\.\\./)+(${others.join('|')})/`, message };
    return {
      files: [`src/${name}/**`],
      rules: {
        'no-restricted-imports': [
          'error',
          { patterns: [wrongWay, ...bans.map((ban) => ({ ...ban, allowTypeImports: true }))] },
        ],
        'no-restricted-syntax': ['error', ...[wrongWay, ...bans].map(asSyntax)],
        ...rules,
      },
    };
  });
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
  layers(PURE, [NEEDS_NODE], PURITY),
  layers(IN_BROWSER, [NEEDS_NODE], { 'no-restricted-globals': ['error', ...NODE_GLOBALS] }),
  layers(IN_NODE),
);
