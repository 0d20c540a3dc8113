// Every script that depends on Material's internals is here.
import { findAll } from "./dom.js";
import { awaitNextPage } from "./next-page.js";
import { ROOT } from "./site.js";
import { endPageToasts } from "./toast.js";

const material = /** @type {{ location$?: { next(url: URL): void } }} */ (globalThis);
let mustLoadAfresh = false;
/** The page that is shown, or that Material is fetching. */
let page = location.pathname;

/** Fires "link", or "history" for Back and Forward, when the address changes and the page stays. */
export const arrivals = new EventTarget();

/** Makes the next link load a whole page, so that it gets the new scripts after an update. */
export function endInstantNavigation() {
  mustLoadAfresh = true;
}

/** @returns {number} Where this entry of the history was last scrolled to. */
export const lastScroll = () => history.state?.y ?? 0;

const noteScroll = () => history.replaceState({ x: scrollX, y: scrollY }, "");

/** @param {MouseEvent} event */
function pageLink({ target, ctrlKey, metaKey, shiftKey, altKey }) {
  const link =
    target instanceof Element && !(ctrlKey || metaKey || shiftKey || altKey) && target.closest("a");
  const isOurs = link instanceof HTMLAnchorElement && !link.target && link.href.startsWith(ROOT.href);
  return isOurs && link.pathname.endsWith("/") ? link : null;
}

/** @param {string} pathname */
function leaveFor(pathname) {
  page = pathname;
  endPageToasts();
  awaitNextPage();
}

/**
 * Follows a link that differs only in its query or hash. Material would ignore the query and redraw.
 * @param {HTMLAnchorElement} link
 */
function followWithinPage({ hash, search, href }) {
  for (const toggle of findAll(document, "[data-md-toggle]:checked")) toggle.click();
  noteScroll();
  // Material makes each link absolute as the page loads, so a jump's own query string is an old one.
  if (hash) {
    location.hash = hash;
    return document.getElementById(decodeURIComponent(hash.slice(1)))?.scrollIntoView();
  }
  if (search && search !== location.search) {
    history.pushState(null, "", href);
    arrivals.dispatchEvent(new Event("link"));
  }
  scrollTo(0, 0);
}

document.addEventListener(
  "click",
  (event) => {
    const link = pageLink(event);
    if (!link) return;
    const isWithinPage = link.pathname === location.pathname;
    if (isWithinPage || mustLoadAfresh) event.stopPropagation();
    if (!isWithinPage) return leaveFor(link.pathname);
    event.preventDefault();
    followWithinPage(link);
  },
  { capture: true },
);

// A window's listeners run in the order that they were added, and theme/main.html added this one first.
window.onpopstate = (event) => {
  if (location.pathname !== page) return mustLoadAfresh ? location.reload() : leaveFor(location.pathname);
  event.stopImmediatePropagation();
  arrivals.dispatchEvent(new Event("history"));
  if (history.state) scrollTo(0, lastScroll());
};
addEventListener("pageshow", () => {
  page = location.pathname;
});

// Material navigates instantly only to the addresses in its sitemap. This keeps Python running when the
// site is served from somewhere other than it was built for.
document.addEventListener("click", (event) => {
  const link = pageLink(event);
  if (!link || event.defaultPrevented || !material.location$) return;
  event.preventDefault();
  noteScroll();
  history.pushState(null, "", link.href);
  material.location$.next(new URL(link.href));
});
