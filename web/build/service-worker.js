/* global RELEASE */
// Keeps one whole release for offline play. A new one waits until no page uses the old one.

const FAMILY = `accordion ${registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

async function install() {
  const cache = await caches.open(CACHE);
  // Some hosts redirect index.html, and a page may not be served from a redirected response.
  const addresses = RELEASE.files.map((file) => (file === 'index.html' ? './' : file));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: 'no-cache' })));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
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
  const options = { cacheName: CACHE, ignoreVary: true };
  return (await caches.match(isGame ? './' : request, options)) ?? fetch(request);
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(activate()));
addEventListener('message', () => skipWaiting());
addEventListener('fetch', (event) => event.respondWith(respond(event.request)));
