// Run with: tffiscal sandbox run -- node --test
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { call, invoices } from "./fiscal.js";
import { createShop } from "./shop.js";

const host = process.env.SHOP_HOST ?? "127.0.0.1"; // by which the sandbox reaches this process
const order = { id: "A1", itens: [{ descricao: "Café", quantidade: 2, valorUnitario: 24.9 }] };
const sandbox = (name, data) => call("POST", `/_sandbox/${name}`, data);

// open starts a new shop on a clean sandbox, under some rules.
async function open(t, ...rules) {
  await sandbox("reset"); // which only a sandbox answers, so nothing below can reach the live API
  await sandbox("rules", rules);
  const warehouse = { shipped: [], down: false };
  const shop = createShop((id) => {
    if (warehouse.down) throw new Error("the warehouse is down");
    warehouse.shipped.push(id);
  });
  const server = createServer(shop.webhook).listen(0, host);
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  await call("POST", "/openapi/v1/webhooks", { uri: `http://${host}:${server.address().port}/` });
  return { shop, warehouse };
}

test("ships an order that is authorized", async (t) => {
  const { shop, warehouse } = await open(t);
  await shop.checkout(order);
  await sandbox("settle");
  assert.deepEqual(warehouse.shipped, ["A1"]);
});

test("does not ship one that is rejected", async (t) => {
  const { shop, warehouse } = await open(t, { id: "A1", reject: "539" });
  await shop.checkout(order);
  await sandbox("settle");
  assert.deepEqual(warehouse.shipped, []);
});

test("ships once when the event comes twice", async (t) => {
  const { shop, warehouse } = await open(t, { event: "invoice.authorized", deliver: "twice" });
  await shop.checkout(order);
  await sandbox("settle");
  assert.deepEqual(warehouse.shipped, ["A1"]);
});

test("does not ship when the cancellation comes first", async (t) => {
  const { shop, warehouse } = await open(t, { id: "A1", deliver: "hold" });
  await shop.checkout(order);
  await sandbox("settle");
  await call("DELETE", `${invoices}/A1`); // as someone in the back office might
  await sandbox("release", { reverse: true });
  assert.deepEqual(warehouse.shipped, []);
});

test("asks again after a 503 and after a lost answer", async (t) => {
  const { shop, warehouse } = await open(t,
    { route: "nfe.issue", times: 1, status: 503 },
    { route: "nfe.issue", times: 1, lose: true },
  );
  await shop.checkout(order);
  await sandbox("settle");
  const sent = (await call("GET", "/_sandbox/requests")).filter((request) => request.route === "nfe.issue");
  assert.deepEqual(sent.map((request) => request.http_status), [503, 0, 200]);
  assert.deepEqual(warehouse.shipped, ["A1"]);
});

test("ships on the retry when the warehouse was down", async (t) => {
  const { shop, warehouse } = await open(t);
  warehouse.down = true;
  await shop.checkout(order);
  await sandbox("settle");
  warehouse.down = false;
  await sandbox("advance", { by: "1m" });
  await sandbox("settle");
  assert.deepEqual(warehouse.shipped, ["A1"]);
});
