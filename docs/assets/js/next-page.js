// Instant navigation fetches the next page behind the browser's back, so it shows neither a stall nor an impostor.
import { CHECK_SIGNAL, STALLED_MS } from "./network.js";
import { toast } from "./toast.js";

let stopWaiting = () => {};

/** Called as a link to another page is followed. */
export function awaitNextPage() {
  stopWaiting();
  const shown = document.querySelector("article");
  const retry = { label: "Retry", run: () => location.reload() };
  let dismiss = () => {};
  const timer = setTimeout(() => {
    if (shown?.isConnected) dismiss = toast(`That page has not arrived. ${CHECK_SIGNAL}`, retry);
  }, STALLED_MS);
  stopWaiting = () => {
    clearTimeout(timer);
    dismiss();
  };
}

// Each page that arrives changes the head. One that is not ours is loaded properly: it may be a Wi-Fi sign-in.
new MutationObserver(() => {
  stopWaiting();
  if (!document.querySelector("link[rel=manifest]")) location.reload();
}).observe(document.head, { childList: true });
// A link that was followed without instant navigation, and then left by Back.
addEventListener("pagehide", () => stopWaiting());
