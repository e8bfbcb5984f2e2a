// Run it as: tffiscal sandbox run -- node check.mjs
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { call, isAuthentic } from "./tffiscal.mjs";

const { TFFISCAL_BASE_URL: base, TFFISCAL_APP_SECRET: secret, TFFISCAL_EMPRESA_ID: empresa } = process.env;
assert.match(base ?? "", /^http:\/\/127\.0\.0\.1:/, "this check is only for the sandbox");
const invoices = `/openapi/v2/empresas/${empresa}/nf-e`;
const id = "pedido São João";

const receiver = createServer();
await once(receiver.listen(0, "127.0.0.1"), "listening");
const arrival = once(receiver, "request", { signal: AbortSignal.timeout(30_000) });
const uri = `http://127.0.0.1:${receiver.address().port}/`;
assert.equal((await call(base, secret, "POST", "/openapi/v1/webhooks", JSON.stringify({ uri }))).status, 200);
assert.equal((await call(base, secret, "POST", invoices, JSON.stringify({ id, ambienteEmissao: "Homologacao" }))).status, 200);

const [request, response] = await arrival;
const body = await buffer(request);
response.setHeader("Connection", "close").end();
receiver.close();
assert.ok(isAuthentic(secret, request.headers, body));
assert.ok(!isAuthentic(secret, request.headers, Buffer.concat([body, Buffer.from(" ")])));
assert.ok(!isAuthentic("another-secret", request.headers, body));
assert.ok(!isAuthentic(secret, {}, body));

const target = `${invoices}/${encodeURIComponent(id)}?full=1`;
assert.equal((await (await call(base, secret, "GET", target)).json()).status, "Autorizada");
assert.equal((await call(base, "another-secret", "GET", target)).status, 401);

const now = Date.now();
Date.now = () => now + 400_000;
assert.ok(!isAuthentic(secret, request.headers, body));
console.log("Node: the calls were accepted, and the delivery is authentic");
