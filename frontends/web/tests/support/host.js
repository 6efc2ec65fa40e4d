// A static host on loopback, which keeps the page under a sub-path and a strict policy.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const BUILT = path.join(ROOT, "target/web");

const SUB_PATH = "/games/arcade/";
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; " +
  "object-src 'none'; base-uri 'none'; frame-ancestors 'none'";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** A test may change `folder` and `encoding`, and read `bytesSent`. */
export async function startHost() {
  const host = { folder: BUILT, encoding: "br", bytesSent: 0 };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname === SUB_PATH ? "index.html" : path.basename(pathname);
    const read = (ending) => readFile(path.join(host.folder, name + ending)).catch(() => null);
    const isAccepted = request.headers["accept-encoding"]?.includes(host.encoding);
    const packed = isAccepted && (await read(host.encoding === "br" ? ".br" : ".gz"));
    const body = packed || (await read(""));
    if (!body || !pathname.startsWith(SUB_PATH)) return response.writeHead(404).end();
    host.bytesSent += body.length;
    response.writeHead(200, {
      "content-type": TYPES[path.extname(name)],
      "content-security-policy": POLICY,
      "cache-control": /-[0-9a-f]{16}\./.test(name) ? "max-age=31536000, immutable" : "no-cache",
      ...(packed && { "content-encoding": host.encoding }),
    }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}
