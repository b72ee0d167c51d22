// Builds the page into dist/, the folder that CMake's SEQUENCE_PAGE_DIR embeds.

import { buildPage } from "./bundle.mjs";

await buildPage("dist");
