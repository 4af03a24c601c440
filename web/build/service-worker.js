/* global MANIFEST */
// Keeps one whole release for offline play. A release installs only if every file has the hash
// that it was built with, and then waits until no page uses the old one.
import { PrecacheController } from 'workbox-precaching/PrecacheController.js';

const precache = new PrecacheController();
precache.addToCacheList(MANIFEST);

/** The first release kept its files in caches named like this. */
const FIRST_RELEASE = `accordion ${registration.scope} `;

async function activate(event) {
  await precache.activate(event);
  const old = (await caches.keys()).filter((name) => name.startsWith(FIRST_RELEASE));
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const isGame =
    request.mode === 'navigate' &&
    request.url.replace(/(index\.html)?([?#].*)?$/, '') === registration.scope;
  // A reload overlaps the page that it replaces, so a lone tab would otherwise never update.
  if (isGame && registration.waiting && (await clients.matchAll()).length < 2) {
    registration.waiting.postMessage('take over');
    const again = '<script>setTimeout(() => location.reload(), 100)</script>';
    return new Response(again, { headers: { 'Content-Type': 'text/html' } });
  }
  return (await precache.matchPrecache(isGame ? './' : request)) ?? fetch(request);
}

addEventListener('install', (event) => precache.install(event));
addEventListener('activate', (event) => event.waitUntil(activate(event)));
addEventListener('message', () => skipWaiting());
addEventListener('fetch', (event) => event.respondWith(respond(event.request)));
