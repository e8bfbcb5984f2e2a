// node keys.js FILE fails unless every line is a valid key.
const { isValidNfeKey } = require("@brazilian-utils/brazilian-utils");

let valid = 0;
require("node:readline")
  .createInterface({ input: require("node:fs").createReadStream(process.argv[2]) })
  .on("line", (line) => (isValidNfeKey(line) ? valid++ : (process.exitCode = 1)))
  .on("close", () => console.log(valid));
