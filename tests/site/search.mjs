// node search.mjs ENTRIES.json < queries: prints the titles that each query finds, as a line of JSON.
import { readFileSync } from "node:fs";
import { searcher } from "../../docs/assets/js/workers/ranking.js";

const search = searcher(JSON.parse(readFileSync(process.argv[2], "utf8")));
for (const query of readFileSync(0, "utf8").split("\n")) {
  console.log(JSON.stringify(search(query).map(({ title }) => title)));
}
