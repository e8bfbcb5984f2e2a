// The little of TF Fiscal that the shop needs. The request signature and the
// routes are tffiscal's unconfirmed reading of the API.
import { createHash, createHmac, timingSafeEqual } from "node:crypto";

const { TFFISCAL_BASE_URL: baseURL, TFFISCAL_APP_SECRET: secret, TFFISCAL_EMPRESA_ID: empresa } = process.env;

export const invoices = `/openapi/v2/empresas/${empresa}/nf-e`;

// call signs a request, and throws unless it is answered with a 2xx.
export async function call(method, path, data) {
  const body = data && JSON.stringify(data);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const sign = createHash("md5").update(secret + path + (body ?? "") + timestamp).digest("hex");
  const headers = { "content-type": "application/json", token: secret, timestamp, sign };
  const response = await fetch(baseURL + path, { method, headers, body });
  const text = await response.text();
  if (!response.ok) throw Object.assign(new Error(`${response.status} ${text}`), { status: response.status });
  return text && JSON.parse(text);
}

// isAuthentic checks a delivery's age, and its signature over the bytes that arrived.
export function isAuthentic(headers, body) {
  const timestamp = headers["x-tffiscal-timestamp"];
  const got = Buffer.from(headers["x-tffiscal-signature"] ?? "");
  const want = Buffer.from(createHmac("sha256", secret).update(`${timestamp}.`).update(body).digest("hex"));
  return Math.abs(Date.now() / 1000 - Number(timestamp)) <= 300 && got.length === want.length && timingSafeEqual(got, want);
}
