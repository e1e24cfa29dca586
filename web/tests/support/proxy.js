// A proxy that serves the service under a prefix, and can make it seem slow, silent or full.

import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { pipeline } from "node:stream";

const PREFIX = "/queenside";

export async function startProxy(upstream) {
  /** Each takes the next request that matches its pattern. */
  let traps = [];

  function pass(request, response) {
    const { method, headers } = request;
    const url = upstream + request.url.slice(PREFIX.length);
    const sent = forward(url, { method, headers, agent: false }, (reply) => {
      pipeline(reply, response.writeHead(reply.statusCode, reply.headers), () => {});
    });
    sent.on("error", () => response.destroy());
    response.on("close", () => sent.destroy());
    request.pipe(sent);
  }

  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    const place = traps.findIndex(({ pattern }) => pattern.test(request.url));
    const handle = place < 0 ? pass : traps.splice(place, 1)[0].handle;
    handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** Has `handle(request, response)` answer the next request that matches. */
  const answer = (pattern, handle) => traps.push({ pattern, handle });

  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}/`,
    answer,
    /** Keeps the next request that matches. Once it is there, gives a function that lets it pass. */
    hold: (pattern) =>
      new Promise((arrived) => answer(pattern, (...exchange) => arrived(() => pass(...exchange)))),
    /** Turns the next requests that match away, as a full server does. */
    busy(pattern, { times, seconds }) {
      for (let time = 0; time < times; time++) {
        answer(pattern, (_, response) => response.writeHead(503, { "Retry-After": seconds }).end());
      }
    },
    reset: () => (traps = []),
    stop: () => server.close().closeAllConnections(),
  };
}
