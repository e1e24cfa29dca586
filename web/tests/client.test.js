import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import { startServer } from "./support/server.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test("a TypeScript client generated from openapi.yaml calls every operation", async (t) => {
  const server = await startServer();
  t.after(server.stop);

  // An option with a default may be left out of a request.
  const types = await openapiTS(new URL("/openapi.yaml", server.url), {
    defaultNonNullable: false,
  });
  await mkdir(here("client/generated"), { recursive: true });
  await writeFile(here("client/generated/api.d.ts"), astToString(types));
  const tsc = [
    fileURLToPath(import.meta.resolve("typescript/bin/tsc")),
    "--project",
    here("client"),
  ];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  assert.equal(status, 0, stdout);

  const { callEverything } = await import("./client/generated/calls.js");
  for (const [operation, [found, expected]] of Object.entries(await callEverything(server.url))) {
    await t.test(operation, () => assert.deepEqual(found, expected));
  }
});
