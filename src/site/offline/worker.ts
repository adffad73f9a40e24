// The service worker. scripts/offline.ts bundles it as sw.js, with the manifest filled in.
import { canonical, type Edition, isHashed, type Manifest } from './manifest.ts';
import { type FetchEvent, type Tab, worker } from './scope.ts';

declare const MANIFEST: Manifest;

/** How long a page may take to answer before its saved copy is shown. */
const PATIENCE_MS = 4000;
const DOWNLOADS_AT_ONCE = 4;

const { version, editions, extras } = MANIFEST;
const home = worker.registration.scope;
const known = new Set(editions.flatMap(({ pages, assets }) => [...pages, ...assets]));
const savedOnUse = new Set(Object.values(extras).flat());

// Caches belong to the whole origin, so their names say which site they are for.
const PREFIX = `mazewise ${home} `;
const CURRENT = PREFIX + version;
/** The key, in a replaced cache, of the tabs that were open at the time and may still need it. */
const DEPENDANTS = `${home}?dependants`;

function pathOf(url: string): string | undefined {
  return url.startsWith(home) ? canonical(url.slice(home.length).split(/[?#]/)[0]) : undefined;
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function openTabs(): Promise<Tab[]> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(home));
}

async function fromAnyVersion(path: string): Promise<Response | undefined> {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(home + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function download(path: string): Promise<Response> {
  const isFixed = isHashed(path);
  const response =
    (isFixed && (await fromAnyVersion(path))) ||
    (await fetch(home + path, { cache: isFixed ? 'default' : 'no-cache', priority: 'low' }));
  if (!response.ok) throw new Error(`Could not save ${home + path}: status ${response.status}.`);
  // A browser refuses to show a page from a response that was redirected.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Saves whatever is missing, so an interrupted download resumes on the next visit. */
async function save({ pages, assets }: Edition): Promise<void> {
  const cache = await caches.open(CURRENT);
  const saved = new Set((await cache.keys()).map(({ url }) => url));
  // Pages last: one that is saved has all that it needs.
  for (const paths of [assets, pages]) {
    const missing = paths.filter((path) => !saved.has(home + path)).values();
    const drain = async (): Promise<void> => {
      for (const path of missing) await cache.put(home + path, await download(path));
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, drain));
  }
}

/** Saves each language that is open in a tab, or was saved before. */
async function saveVisited(): Promise<void> {
  const open = (await openTabs()).map(({ url }) => pathOf(url));
  for (const edition of editions) {
    const { pages } = edition;
    if (pages.some((page) => open.includes(page)) || (await fromAnyVersion(pages[0]))) {
      await save(edition);
    }
  }
}

/** Saves the extras that were ever used. A mark says which, as their files' names may change. */
async function saveExtras(justUsed?: unknown): Promise<void> {
  for (const [name, assets] of Object.entries(extras)) {
    const mark = `?${name}`;
    if (name !== justUsed && !(await fromAnyVersion(mark))) continue;
    await (await caches.open(CURRENT)).put(home + mark, new Response());
    await save({ pages: [], assets });
  }
}

/** A page sends a message on each visit, and when it has used an extra. */
async function catchUp(message: unknown): Promise<void> {
  // First, while any mark in a replaced cache is still there.
  await saveExtras(message).finally(() => removeUnneeded().then(saveVisited));
}

async function install(): Promise<void> {
  // After a rollback, this cache is one that had been replaced.
  await (await caches.open(CURRENT)).delete(DEPENDANTS);
  await saveVisited();
  await saveExtras();
  await worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  const ids = (await openTabs()).map(({ id }) => id);
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    if (name !== CURRENT && !(await cache.match(DEPENDANTS))) {
      await cache.put(DEPENDANTS, new Response(JSON.stringify(ids)));
    }
  }
  await worker.clients.claim();
}

async function removeUnneeded(): Promise<void> {
  const tabs = await openTabs();
  for (const cacheName of await ownCaches()) {
    const record = await caches.match(DEPENDANTS, { cacheName });
    const ids: string[] | undefined = await record?.json();
    if (ids && !tabs.some(({ id }) => ids.includes(id))) await caches.delete(cacheName);
  }
}

async function savedFirst(event: FetchEvent, path: string): Promise<Response> {
  const saved = await fromAnyVersion(path);
  if (saved) return saved;
  const response = await fetch(event.request);
  // Saved as it passes, so that Python is not downloaded twice.
  if (savedOnUse.has(path) && response.status === 200 && !response.redirected) {
    const copy = response.clone();
    event.waitUntil(caches.open(CURRENT).then((cache) => cache.put(home + path, copy)));
  }
  return response;
}

/** The offline page of any language that is saved, in place of the browser's own error. */
async function apology(error: unknown): Promise<Response> {
  for (const { pages } of editions) {
    const page = await fromAnyVersion(pages.find((each) => each.endsWith('offline/')) as string);
    if (page) return page;
  }
  throw error;
}

async function networkFirst(request: Request, path: string): Promise<Response> {
  const saved = await caches.match(home + path, { cacheName: CURRENT, ignoreVary: true });
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!saved) return request.mode === 'navigate' ? fresh.catch(apology) : fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : saved)).catch(() => saved),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, saved)),
  ]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('message', (event) => event.waitUntil(catchUp(event.data)));

// Anything else is left to the browser: it may belong to another site below this one.
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (path === undefined || request.method !== 'GET') return;
  if (isHashed(path)) event.respondWith(savedFirst(event, path));
  else if (known.has(path)) event.respondWith(networkFirst(request, path));
});
