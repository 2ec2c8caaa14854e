import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { shudu, startShudu } from "../support/command.ts";

let server;
let address;

beforeAll(async () => {
  server = startShudu(["serve", "--port", "0"]);
  const failed = server.ended.then(({ stderr }) => stderr);
  address = new URL(String(await Promise.race([once(server.child.stdout, "data"), failed])).trim());
});
afterAll(() => server.child.kill());

/** Sends the path as it is, which `fetch` would tidy. */
async function ask(path, method = "GET") {
  const [response] = await once(
    request({ host: address.hostname, port: address.port, path, method }).end(),
    "response",
  );
  return response.resume();
}

test("serves the page on loopback", async () => {
  expect(address.hostname).toBe("127.0.0.1");
  expect(await ask("/?x")).toMatchObject({ statusCode: 200, headers: { "content-type": "text/html; charset=utf-8" } });
});

test("gives out nothing but the page's own files", async () => {
  for (const path of ["/../cli/shudu.js", "/%2e%2e/%2e%2e/package.json", "/..\\cli\\shudu.js", "/assets", "/%"]) {
    expect((await ask(path)).statusCode).toBe(404);
  }
  expect((await ask("/", "POST")).statusCode).toBe(405);
});

test("says so when the port is taken", () => {
  const { status, stderr } = shudu(["serve", "--port", address.port]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("it is in use")]);
});
