// A receiver that verifies each delivery and stores nothing.
const authentic = require("./authentic");

const server = require("node:http").createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const { "x-tffiscal-timestamp": timestamp, "x-tffiscal-signature": signature } = request.headers;
    response.statusCode = authentic(timestamp, signature, Buffer.concat(chunks)) ? 200 : 401;
    response.end();
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
