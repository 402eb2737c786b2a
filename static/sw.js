// The service worker. The build bundles it, and puts the list of the site's files before it.

import { answer, ASSETS_FROM_THE_STORE } from "./js/offline/answers.js";
import { Listing } from "./js/offline/listing.js";
import { Keeper } from "./js/offline/keeper.js";
import { worker } from "./js/offline/scope.js";

const SECOND_CALL_MS = 1500;

const keeper = new Keeper(new Listing(worker.LISTING));

function skipWaiting() {
  // Chromium stops the previous worker first. If a request wakes it just then, it forgets why.
  setTimeout(() => worker.skipWaiting(), SECOND_CALL_MS);
  return worker.skipWaiting();
}

// If this fails, the previous worker goes on with its own files, all still in place.
worker.addEventListener("install", (event) => {
  event.addRoutes?.(ASSETS_FROM_THE_STORE).catch(() => {});
  event.waitUntil(keeper.install().then(skipWaiting));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(() => keeper.takeOver()));
});

worker.addEventListener("fetch", (event) => {
  const response = answer(event, keeper.listing);
  if (response) event.respondWith(response);
});

worker.addEventListener("message", (event) => {
  const reply = (/** @type {unknown} */ status) => event.ports[0].postMessage(status);
  const work = keeper.obey(event.data);
  event.waitUntil(work.then(() => keeper.status()).then(reply, () => reply(null)));
  event.waitUntil(work.then(() => keeper.saving?.over, () => {}));
});
