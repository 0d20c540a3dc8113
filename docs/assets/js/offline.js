// Installs the service worker, says when the site is really saved, and offers updates.
import { button, PageElement } from "./dom.js";
import { endInstantNavigation } from "./material.js";
import { ROOT } from "./site.js";
import { toast } from "./toast.js";

const WORKER = new URL("service-worker.js", ROOT).href;
const SECONDS_TO_REGISTER = 20;
const SECONDS_TO_RETRY = 60;
const MESSAGES = {
  waiting: "Not saved for offline use yet.",
  saving: "Saving for offline use…",
  checking: "Checking the offline copy…",
  ready: "Ready offline.",
  failed:
    "Not saved for offline use: the signal dropped, the Wi-Fi wants a sign-in, or storage is full or blocked.",
  impossible: "Offline use needs HTTPS, and a browser that lets this site store files.",
};

const changes = new EventTarget();
/** @type {keyof typeof MESSAGES} */
let state = isInstalled() ? "checking" : "waiting";
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {ServiceWorker | undefined} */
let offered;
let updateAccepted = false;
let retry = 0;
let wasInstalled = isInstalled();

// From the start, since another tab may accept an update before this one has looked for any.
if (wasInstalled) navigator.serviceWorker.oncontrollerchange = followUpdate;

/** @param {typeof state} next */
function become(next) {
  state = next;
  clearTimeout(retry);
  // Signing in to a Wi-Fi network raises no event.
  if (state === "failed")
    retry = setTimeout(() => document.hidden || saveForOffline(), SECONDS_TO_RETRY * 1000);
  changes.dispatchEvent(new Event("change"));
}

/** Whether an earlier visit saved this copy of the site. Another copy, higher up the path, may control the page. */
export function isInstalled() {
  try {
    return navigator.serviceWorker.controller?.scriptURL === WORKER;
  } catch {
    return false;
  }
}

export async function saveForOffline() {
  if (state === "saving" || !document.querySelector("offline-status")) return;
  if (!("serviceWorker" in navigator)) return become("impossible");
  const isFirstSave = !isInstalled();
  if (isFirstSave) become("saving");
  try {
    navigator.serviceWorker.oncontrollerchange = followUpdate;
    // Instant navigation never loads a page, which is when a browser would look for an update.
    document.onvisibilitychange = () => document.hidden || saveForOffline();
    window.ononline = saveForOffline;
    registration = await Promise.race([register(), stalled()]);
    if (!registration.active) await settled(registration.installing ?? registration.waiting);
    become((await isComplete(registration.active)) ? "ready" : "failed");
    if (isFirstSave && state === "ready") toast("Saved. This site now works with no signal.");
    offerUpdate();
  } catch {
    become("failed");
  }
}

/** @returns {Promise<never>} */
const stalled = () => new Promise((_, reject) => setTimeout(reject, SECONDS_TO_REGISTER * 1000));

async function register() {
  const found = await navigator.serviceWorker.getRegistration(ROOT.href);
  const ours = found?.active?.scriptURL === WORKER ? found : await navigator.serviceWorker.register(WORKER);
  ours.onupdatefound = () => settled(ours.installing, "installed").then(offerUpdate);
  if (ours.installing) ours.dispatchEvent(new Event("updatefound"));
  // With no signal there is no update to find, and nothing to report.
  else ours.update().catch(() => {});
  return ours;
}

function followUpdate() {
  if (updateAccepted) location.reload();
  else if (wasInstalled) endInstantNavigation();
  wasInstalled = isInstalled();
}

function offerUpdate() {
  const update = registration?.active && registration.waiting;
  if (!update || update === offered) return;
  offered = update;
  const run = () => {
    updateAccepted = true;
    if (update.state === "installed") update.postMessage("activate");
    else location.reload();
  };
  toast("An update is ready. Your inputs will be kept.", { label: "Reload", run, outlastsPage: true });
}

/**
 * Resolves when the worker reaches the state, or fails to.
 * @param {ServiceWorker | null} worker
 * @param {ServiceWorkerState} [wanted]
 */
function settled(worker, wanted = "activated") {
  return new Promise((resolve) => {
    if (!worker) resolve(null);
    worker?.addEventListener(
      "statechange",
      () => [wanted, "redundant"].includes(worker.state) && resolve(null),
    );
  });
}

/**
 * Has the worker check every saved file against its hash, and fetch any that is missing or spoilt.
 * @param {ServiceWorker | null} worker
 */
function isComplete(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    if (worker) worker.postMessage("verify", [port2]);
    else resolve(false);
  });
}

export class OfflineStatus extends PageElement {
  connectedCallback() {
    this.listen(changes, "change", () => this.#show());
    this.#show();
  }

  #show() {
    this.dataset.state = state;
    this.replaceChildren(MESSAGES[state]);
    if (state === "waiting" || state === "failed") this.append(button("Save now", saveForOffline));
  }
}
