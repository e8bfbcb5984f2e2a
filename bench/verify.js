// node verify.js TIMESTAMP SIGNATURE FILE
const [timestamp, signature, file] = process.argv.slice(2);
const body = require("node:fs").readFileSync(file);
if (!require("./authentic")(timestamp, signature, body)) process.exit(1);
console.log(JSON.parse(body).nfeStatus);
