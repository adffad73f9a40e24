/** What the build tells the service worker. Paths are relative to the site's home page. */
export interface Manifest {
  /** Changes whenever any file does. */
  readonly version: string;
  readonly editions: readonly Edition[];
  /** Sets of files that are saved only once a page has used them, and has sent their name. */
  readonly extras: Readonly<Record<string, readonly string[]>>;
}

/** Everything that one language needs. */
export interface Edition {
  /** As addresses, such as `lessons/dfs/`. */
  readonly pages: readonly string[];
  readonly assets: readonly string[];
}

/** Whether a file is named for its content, and so can never be out of date. */
export function isHashed(path: string): boolean {
  return /^_astro\/|^search\/.*\.pf_\w+$/.test(path);
}

/** One spelling for `a`, `a/` and `a/index.html`. */
export function canonical(path: string): string {
  return path.replace(/(^|\/)index\.html$/, '$1').replace(/(^|\/)[^./]+$/, '$&/');
}
