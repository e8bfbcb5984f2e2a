import { createHash, createHmac, timingSafeEqual } from "node:crypto";

// Sends one signed call. The target is a path and a query; the body is JSON text, or nothing.
export function call(baseURL, secret, method, target, body = "") {
  const url = new URL(baseURL + target);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const sign = createHash("md5").update(secret + url.pathname + url.search + body + timestamp).digest("hex");
  const headers = { token: secret, timestamp, sign, "Content-Type": "application/json" };
  return fetch(url, { method, headers, body: body || undefined, redirect: "error" });
}

// Reports whether a delivery is authentic and recent. The body is the Buffer that arrived.
export function isAuthentic(secret, headers, body) {
  const timestamp = headers["x-tffiscal-timestamp"] ?? "";
  const given = Buffer.from(headers["x-tffiscal-signature"] ?? "");
  const right = Buffer.from(createHmac("sha256", secret).update(`${timestamp}.`).update(body).digest("hex"));
  const recent = /^\d+$/.test(timestamp) && Math.abs(Date.now() / 1000 - Number(timestamp)) <= 300;
  return recent && given.length === right.length && timingSafeEqual(given, right);
}
