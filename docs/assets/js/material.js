// Every script that depends on Material's internals is here, apart from the search worker's messages.
import { find, onClick } from "./dom.js";
import { ROOT } from "./site.js";

const material = /** @type {{ location$?: { next(url: URL): void } }} */ (globalThis);
let mustLoadAfresh = false;

/** After an update, the next page must come with its own scripts. */
export function endInstantNavigation() {
  mustLoadAfresh = true;
  addEventListener("popstate", () => location.reload());
}

/** @param {MouseEvent} event */
function pageLink({ target, ctrlKey, metaKey, shiftKey, altKey }) {
  const link =
    target instanceof Element && !(ctrlKey || metaKey || shiftKey || altKey) && target.closest("a");
  return link && !link.target && link.href.startsWith(ROOT.href) && link.pathname.endsWith("/") ? link : null;
}

// Material ignores the query string, which here holds a calculator's inputs.
document.addEventListener(
  "click",
  (event) => {
    const link = pageLink(event);
    const samePage = link?.pathname === location.pathname;
    if (link?.hash && samePage) link.search = location.search;
    else if (link && (mustLoadAfresh || (samePage && link.search !== location.search)))
      event.stopPropagation();
  },
  { capture: true },
);

// Material navigates instantly only to the addresses in its sitemap. This keeps Python running when the
// site is served from somewhere other than it was built for.
document.addEventListener("click", (event) => {
  const link = pageLink(event);
  if (!link || event.defaultPrevented || link.pathname === location.pathname || !material.location$) return;
  event.preventDefault();
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", link.href);
  material.location$.next(new URL(link.href));
});

const query = find(document, "[data-md-component=search-query]", HTMLInputElement);
// Material searches on keyup alone, and so misses dictation and a pasted query.
query.addEventListener("input", () => query.dispatchEvent(new KeyboardEvent("keyup")));
onClick(document, "[data-opens-search], header > nav > [for=__search]", () => query.select());
onClick(document, "[data-opens-search]", () => query.focus());

// On a phone Material pins the page while its search is open, and lets go a moment after a result is chosen:
// too late for the jump to a sub-rule, and by scrolling the new page to where the old one was.
onClick(find(document, "[data-md-component=search-result]"), "a", () => {
  document.body.removeAttribute("data-md-scrolllock");
  document.body.style.top = "";
});
