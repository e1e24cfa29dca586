// The binary under test, on a free port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.QUEENSIDE_BIN ??
  fileURLToPath(new URL("../../../target/debug/queenside", import.meta.url));

export async function startServer() {
  const child = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(child, "spawn");
  const [firstLine] = await once(createInterface({ input: child.stderr }), "line");
  return { url: JSON.parse(firstLine).url, stop: () => child.kill("SIGKILL") };
}
