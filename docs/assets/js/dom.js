/**
 * Finds an element that the page's template always has.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [_type] Only tells the type checker what to expect.
 * @returns {T}
 */
export function find(parent, selector, _type) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [_type]
 * @returns {T[]}
 */
export function findAll(parent, selector, _type) {
  return /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Creates an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick) {
  return make("button", { type: "button", className: "cm-button", onclick }, label);
}

/**
 * Sets an element's text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Moves the focus off an element that is about to go. It skips text boxes, which open the keyboard.
 * @param {Element} leaving
 */
export function passFocusOn(leaving) {
  if (!leaving.contains(document.activeElement)) return;
  const stops = findAll(document, "a[href], button, summary");
  const last = stops.map((each) => leaving.contains(each)).lastIndexOf(true);
  for (const stop of last < 0 ? [] : stops.slice(last + 1).filter(({ tabIndex }) => tabIndex >= 0)) {
    // One that is hidden or folded away refuses it.
    stop.focus({ preventScroll: true });
    if (stop === document.activeElement) return;
  }
}

/**
 * Makes the parent's children follow a list. One that stays is left alone, with its focus and its open folds.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @param {(item: T) => HTMLElement} create
 * @returns {HTMLElement[]} In the order of the items.
 */
export function arrange(parent, items, keyOf, create) {
  const wanted = new Set(items.map(keyOf));
  const shown = new Map(findAll(parent, ":scope > *").map((child) => [child.dataset.key ?? "", child]));
  for (const [key, child] of shown) {
    if (wanted.has(key)) continue;
    passFocusOn(child);
    child.remove();
  }
  return items.map((item, place) => {
    const child = shown.get(keyOf(item)) ?? create(item);
    if (child.parentElement === parent) return child;
    child.dataset.key = keyOf(item);
    return parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/**
 * Handles clicks on anything inside `parent` that matches, now or later.
 * @param {HTMLElement | Document} parent
 * @param {string} selector
 * @param {(target: HTMLElement | SVGElement) => void} handle
 */
export function onClick(parent, selector, handle) {
  parent.addEventListener("click", ({ target }) => {
    const match = target instanceof Element && target.closest(selector);
    if (match instanceof HTMLElement || match instanceof SVGElement) handle(match);
  });
}

/**
 * Handles the files that are chosen, even those chosen before now.
 * @param {HTMLInputElement} chooser
 * @param {(files: File[]) => void} handle
 */
export function onFiles(chooser, handle) {
  const take = () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length) handle(files);
  };
  chooser.onchange = take;
  take();
}

/**
 * A copy of the one element in a parent's <template>.
 * @param {ParentNode} parent
 */
export function fromTemplate(parent) {
  return find(document.importNode(find(parent, ":scope > template", HTMLTemplateElement).content, true), "*");
}

/** An element whose listeners on long-lived objects end when instant navigation takes it off the page. */
export class PageElement extends HTMLElement {
  #leaving = new AbortController();

  /**
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: Event) => void} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, listener, { signal: this.#leaving.signal });
  }

  /**
   * Draws now, and after each "change" of the target.
   * @param {EventTarget} target
   * @param {() => void} draw
   */
  follow(target, draw) {
    this.listen(target, "change", draw);
    draw();
  }

  /** @param {() => void} run */
  onLeaving(run) {
    this.#leaving.signal.addEventListener("abort", run);
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }
}
