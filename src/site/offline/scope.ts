// The part of a service worker's globals that ours uses. TypeScript's own declarations of them
// cannot share a project with the DOM's.

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface MessageEvent extends LastingEvent {
  readonly data: unknown;
}

export interface FetchEvent extends LastingEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

export interface Tab {
  readonly id: string;
  readonly url: string;
}

interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
  addEventListener(type: 'install' | 'activate', listener: (event: LastingEvent) => void): void;
}

export const worker = self as unknown as WorkerScope;
