// Check JSON files against a schema: node validate.js SCHEMA FILE...
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";

const [schema, ...values] = process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, "utf8")));
const validate = new Ajv({ strict: true }).compile(schema);
for (const value of values) console.log(validate(value) ? "valid" : "invalid");
