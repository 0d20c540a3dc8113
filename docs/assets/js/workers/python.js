// Boots Python, then passes each request to cornerman.kit.browser and its reply back.
import { boot } from "./boot.js";
import { DownloadFailure } from "./downloads.js";

/** Chores wait until the page has been quiet for this long, so that they never come between two taps. */
const QUIET_MS = 100;
/** They stop this often to let a request in. Each stop costs a timer's 4 ms, which is more than most of them take. */
const MS_BETWEEN_STOPS = 10;
const MS_BETWEEN_REPORTS = 100;

/** @type {(message: WorkerMessage) => void} */
const tell = (message) => postMessage(message);
let lastReport = 0;
let lastRequest = 0;

/** @param {number} progress */
function report(progress) {
  if (progress < 1 && performance.now() < lastReport + MS_BETWEEN_REPORTS) return;
  lastReport = progress < 1 ? performance.now() : Number.POSITIVE_INFINITY;
  tell({ progress });
}

/** @param {(() => unknown)[]} chores */
async function doWhenQuiet(chores) {
  lastRequest = performance.now();
  let nextStop = 0;
  for (const chore of chores) {
    if (performance.now() >= nextStop) {
      do await new Promise((resolve) => setTimeout(resolve, lastRequest + QUIET_MS - performance.now()));
      while (performance.now() < lastRequest + QUIET_MS);
      nextStop = performance.now() + MS_BETWEEN_STOPS;
    }
    await chore();
  }
}

const booted = boot(report, self.name === "afresh").then(
  ({ version, bridge, chores }) => {
    tell({ version });
    // A failure ends them, so that no snapshot is made of a Python that is not whole.
    doWhenQuiet(chores).catch(console.error);
    return bridge;
  },
  (error) => {
    console.warn(error, error.cause);
    tell(
      error instanceof DownloadFailure ? { failure: "download", status: error.status } : { failure: "crash" },
    );
  },
);

self.onmessage = async ({ data: { id, request, file } }) => {
  lastRequest = performance.now();
  const bridge = await booted;
  if (!bridge || !request) return;
  try {
    tell({ id, reply: bridge(request, file) });
  } catch (error) {
    console.error(error);
    const fatal = /** @type {{ pyodide_fatal_error?: boolean }} */ (error).pyodide_fatal_error;
    tell(fatal ? { failure: "crash" } : { id });
  }
  lastRequest = performance.now();
};
