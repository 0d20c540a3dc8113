// Answers each SearchRequest with its results, or with null if the index cannot be had.
import { mending } from "../network.js";
import { searcher } from "./search/searcher.js";

const INDEX = new URL("../../search/entries.json", location.href);

/** @type {Promise<ReturnType<typeof searcher>> | undefined} */
let loading;

addEventListener("message", async (/** @type {MessageEvent<SearchRequest>} */ { data: request }) => {
  loading ??= mending(async (cache) => searcher(await (await fetch(INDEX, { cache })).json()));
  const search = await loading.catch(() => {
    // The next request tries again.
    loading = undefined;
  });
  postMessage(search ? search(request) : null);
});
