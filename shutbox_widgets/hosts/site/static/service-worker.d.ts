// What service-worker.js uses of its scope. TypeScript's own types for it clash with the DOM's.

interface SiteLifeEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface SiteFetchEvent extends SiteLifeEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface SiteServiceWorker {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: SiteLifeEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: SiteFetchEvent) => void): void;
}

declare const BUILD: Py.OfflineBuild;
declare function importScripts(address: string): void;
