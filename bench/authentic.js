// The check that both Node baselines make.
const { createHmac, timingSafeEqual } = require("node:crypto");

module.exports = (timestamp = "", signature = "", body) => {
  const want = createHmac("sha256", process.env.TFFISCAL_APP_SECRET).update(`${timestamp}.`).update(body).digest();
  const got = Buffer.from(signature, "hex");
  return got.length === want.length && timingSafeEqual(got, want) && Math.abs(Date.now() / 1000 - Number(timestamp)) <= 300;
};
