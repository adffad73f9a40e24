// How the browser's JavaScript is cut into files. Left to itself the bundler makes dozens of tiny
// ones, which compress badly enough to break a lesson's budget.

/**
 * Names, where `*` stands for the language, and the modules that each file starts from. A file
 * takes in all that they import, unless an earlier one has it. So code comes before words: a
 * language's file would otherwise keep the code that its narration imports from the other languages.
 * @type {Record<string, RegExp>}
 */
const FILES = {
  stepper:
    /islands\/(Stepper|Construct|hydrate)\.ts|heuristics\/exact|search\/[bd]fs|i18n\/tie|point-in|work\/work/,
  informed: /search\/a-star\.ts/,
  landmarks: /install-landmarks/,
  bidirectional: /search\/bidirectional\.ts/,
  mistakes: /engine\/mistakes\/|amend-guide|islands\/Mistake/,
  carving: /generate\/(recipe|backtracker)\.ts/,
  shading: /picture\/shading/,
  carvers: /generate\/(prim|kruskal|wilson|division)\.ts|sketch-scene|islands\/Textures/,
  layers: /lab\/layers/,
  lab: /islands\/Lab/,
  tools: /map\/tools/,
  runs: /playground\/use-runs/,
  '*': /i18n\/\w+\/(files|ui|narration\/(dijkstra|bfs|dfs))\.ts/,
  '*-a-star': /narration\/a-star\.ts/,
  '*-bidirectional': /narration\/bidirectional\.ts/,
  '*-mistakes': /narration\/(stop|never|add|mark)-|i18n\/\w+\/mistake\.ts/,
  '*-carving': /narration\/backtracker\.ts/,
  '*-carvers': /narration\/(prim|kruskal|wilson|division)\.ts|i18n\/\w+\/textures/,
};

const codeSplitting = {
  groups: Object.entries(FILES).map(([name, pattern], i, all) => ({
    priority: all.length - i,
    /** @type {(id: string) => boolean} */
    test: (id) => pattern.test(id.replaceAll('\\', '/')),
    /** @type {(id: string) => string} */
    name: (id) => name.replace('*', /i18n.(\w+)/.exec(id)?.[1] ?? ''),
  })),
};

/**
 * Has Chromium compile these files as they arrive, off the main thread. Nearly all of each is needed
 * for the first figure.
 * @type {(chunk: { name: string }) => string}
 */
const postBanner = ({ name }) =>
  ['stepper', 'Playground'].includes(name) ? '//# allFunctionsCalledOnLoad' : '';

// Scripts name dozens of others, and a hash does not compress.
const chunkFileNames = '_astro/[name].[hash:7].js';

// What one page loads on demand, another file or the build may import outright. That is no fault.
const checks = { ineffectiveDynamicImport: false, pluginTimings: false };

/** @type {import('vite').Plugin} */
export const clientChunks = {
  name: 'mazewise:client-chunks',
  // Vite wraps `import()` to fetch a script's stylesheets first, and no script here has any.
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
  // A plugin, because Astro would override some of this if it stood in the configuration.
  configEnvironment: (name) => ({
    build: {
      modulePreload: false,
      rolldownOptions:
        name === 'client'
          ? {
              output: { codeSplitting, postBanner, chunkFileNames },
              preserveEntrySignatures: 'allow-extension',
              checks,
            }
          : { checks },
    },
  }),
};
