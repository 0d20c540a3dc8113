/** Where this copy of the site is served from, whatever its sub-path. */
export const ROOT = new URL("../../", import.meta.url);
