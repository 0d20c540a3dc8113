// Answers each SearchRequest with its results, or with null if the index cannot be had.
import { searcher } from "./search/searcher.js";

/** @type {Promise<ReturnType<typeof searcher>> | undefined} */
let loading;

addEventListener("message", async (/** @type {MessageEvent<SearchRequest>} */ { data: request }) => {
  loading ??= fetch(new URL("../../search/entries.json", location.href))
    .then((response) => response.json())
    .then(searcher);
  const search = await loading.catch(() => {
    // The next request tries again.
    loading = undefined;
  });
  postMessage(search ? search(request) : null);
});
