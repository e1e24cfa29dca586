// The service behind its proxy, for a whole test file.

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { startProxy } from "./proxy.js";
import { startServer } from "./server.js";

export const server = await startServer();
after(server.stop);
process.on("exit", server.stop);

export const proxy = await startProxy(server.url);
after(proxy.stop);

/** Where a browser is on the `PATH`. */
export const which = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
