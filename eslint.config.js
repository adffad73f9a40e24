import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Each layer of src, with the layers that it may import. docs/architecture.md gives the reasons. */
const LAYERS = {
  engine: [],
  i18n: ['engine'],
  state: ['engine'],
  ui: ['engine', 'i18n', 'state'],
  topics: ['engine', 'i18n', 'state', 'ui'],
  authoring: ['engine', 'i18n', 'state', 'ui', 'topics'],
  features: ['engine', 'i18n', 'state', 'ui', 'topics', 'authoring'],
  site: ['engine', 'i18n', 'state', 'ui', 'topics', 'authoring', 'features'],
  pages: ['engine', 'i18n', 'state', 'ui', 'topics', 'authoring', 'features', 'site'],
  library: ['engine', 'i18n', 'topics'],
  cli: ['engine', 'i18n', 'topics'],
};

/** @type {Record<string, string[]>} */
const FORBIDDEN_PACKAGES = {
  engine: ['node:*', 'preact', 'preact/*', '@preact/*'],
  i18n: ['node:*', 'preact', 'preact/*', '@preact/*'],
  state: ['node:*', 'preact', 'preact/*'],
  ui: ['node:*'],
  topics: ['node:*', '**/*island.ts'],
  library: ['node:*'],
};

/** The files of src/topics that load topics for the layers below it. */
const LOADERS = ['!**/topics/load.ts', '!**/topics/engines.ts', '!**/topics/readers.ts'];

/** @type {Record<string, string[]>} */
const EXCEPTIONS = {
  state: LOADERS,
  ui: LOADERS,
};

/** @type {(entry: [layer: string, allowed: string[]], files?: string[]) => import('eslint').Linter.Config} */
function confine([layer, allowed], files = [`src/${layer}/**`]) {
  const others = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const group = [
    ...others.map((other) => `**/${other}/**`),
    ...(EXCEPTIONS[layer] ?? []),
    ...(FORBIDDEN_PACKAGES[layer] ?? []),
  ];
  const message = `src/${layer} may not import this: see docs/architecture.md.`;
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

/** The command line, the library and workers bundle these, so they are held as the engine is. */
const TOPIC_ENGINES = ['src/topics/*/{engine,files}.ts'];

/** A path into another feature that is not to its index.ts, its spec.ts or an .astro component. */
const INSIDE_FEATURE = String.raw`/^(\.\.|.*\x2Ffeatures)\x2F[\w-]+\x2F(?!((index|spec)\.ts|\w+\.astro)$)/`;

/** What reads a page once, and so may read it before it has answered. */
const READS =
  '/^(inner(Text|HTML)|textContent|all\\w+|inputValue|getAttribute|boundingBox|count|is[A-Z]\\w+|evaluate\\w*)$/';
const RETRIED = 'CallExpression[callee.name=expect] > ArrowFunctionExpression *';

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.node', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  {
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: 'error',
      'no-empty': ['error', { allowEmptyCatch: true }],
      'no-duplicate-imports': 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'content/code/*.ts'],
    ignores: ['**/*.astro/*'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/{ui,topics,features}/**'],
    plugins: { hooks: { rules: hooks.rules } },
    rules: { 'hooks/rules-of-hooks': 'error', 'hooks/exhaustive-deps': 'error' },
  },
  Object.entries(LAYERS).map((entry) => confine(entry)),
  confine(['engine', ['topics']], TOPIC_ENGINES),
  {
    // A topic's words import steps.ts both for its types and for what it registers.
    files: ['src/topics/*/{en,zh}.ts'],
    rules: { 'no-duplicate-imports': ['error', { allowSeparateTypeImports: true }] },
  },
  {
    files: ['src/features/**'],
    rules: {
      // Unlike no-restricted-imports, this sees import() too.
      'no-restricted-syntax': [
        'error',
        {
          selector: `Literal.source[value=${INSIDE_FEATURE}]`,
          message: 'Reach another feature through its index.ts or an .astro component.',
        },
      ],
    },
  },
  {
    // The command line's words are not translated, and its help lists the engine's limits.
    files: ['src/i18n/*/*.ts'],
    ignores: ['src/i18n/en/cli.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/engine/**', '../step-*', '../narrate.ts'],
              allowTypeImports: true,
              message: 'A language holds sentences only: see docs/extending.md.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['tests/e2e/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `CallExpression[callee.name=expect] AwaitExpression > :matches([callee.property.name=${READS}], [callee.name=pictureOf]):not(${RETRIED})`,
          message: 'This reads the page only once. Assert on a locator, or use expect.poll.',
        },
        {
          selector: 'MemberExpression[property.name=waitForTimeout]',
          message: 'Wait for what should happen, or move time on with page.clock.',
        },
      ],
    },
  },
  {
    files: ['src/engine/**', ...TOPIC_ENGINES],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded Random.' },
      ],
    },
  },
);
