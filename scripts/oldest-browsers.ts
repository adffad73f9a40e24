import type { Plugin } from 'vite';

/** The build lowers its CSS and JavaScript syntax for these. docs/site.md lists them too. */
export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox128'];

/** A plugin, since Astro overrides a plain `build.target` for the browser's scripts. */
export const forOldestBrowsers: Plugin = {
  name: 'mazewise:oldest-browsers',
  config: () => ({ build: { target: OLDEST_BROWSERS } }),
  configEnvironment: () => ({ build: { target: OLDEST_BROWSERS } }),
};
