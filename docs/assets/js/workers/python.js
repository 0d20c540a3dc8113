// Boots Python, then passes each request to cornerman.kit.browser and its reply back.
import { boot } from "./boot.js";

const booted = boot((progress) => postMessage({ progress }), self.name === "afresh");
booted.then(
  ({ version }) => postMessage({ version }),
  (error) =>
    postMessage({ failure: error instanceof TypeError ? "Check your signal." : String(error.message) }),
);

self.onmessage = async ({ data: { request, file } }) => {
  // A failed boot is reported once, above.
  const { bridge } = await booted.catch(() => ({ bridge: undefined }));
  if (!bridge) return;
  try {
    postMessage({ reply: bridge(request, file) });
  } catch (error) {
    console.error(error);
    const fatal = /** @type {{ pyodide_fatal_error?: boolean }} */ (error).pyodide_fatal_error;
    postMessage(
      fatal ? { failure: "Python stopped." } : { error: "The calculator went wrong on these inputs." },
    );
  }
};
