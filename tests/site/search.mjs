// node search.mjs INDEX.json < REQUESTS.json: prints the results of each request, as JSON.
import { readFileSync } from "node:fs";
import { searcher } from "../../docs/assets/js/workers/search/searcher.js";

const search = searcher(JSON.parse(readFileSync(process.argv[2], "utf8")));
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(search)));
