// Reads steps in which devices change their values or sync with a profile, and writes what each then holds.

import { readFileSync } from "node:fs";

import { hashOf, takeIn, toSend } from "../../../src/allfives/web/screens/profile/sync/reconcile.js";

const copy = (value) => JSON.parse(JSON.stringify(value));
const profile = { version: 0, values: {} };
const devices = {};
let writes = 0;

function store(device, sent) {
  const { changes, known } = takeIn(device.values, device.known, copy(sent));
  for (const [key, stored] of changes) stored ? device.values.set(key, stored) : device.values.delete(key);
  device.known = known;
}

function send(device) {
  for (let batch; (batch = Object.entries(toSend(device.values, device.known))).length;) {
    for (const [key, { value, version }] of batch) {
      if (++writes > 1000) throw new Error("the devices never agree");
      if (version === (profile.values[key]?.version ?? 0)) {
        profile.values[key] = copy({ value, version: ++profile.version });
        device.known[key] = [profile.version, hashOf(value)];
      } else {
        store(device, { [key]: profile.values[key] });
      }
    }
  }
}

for (const [name, step] of JSON.parse(readFileSync(0, "utf-8"))) {
  const device = (devices[name] ??= { values: new Map(), known: {} });
  if (step === "sync") store(device, profile.values);
  if (typeof step === "string") send(device);
  else
    for (const [key, stored] of Object.entries(step))
      stored ? device.values.set(key, stored) : device.values.delete(key);
}

const held = Object.entries(devices).map(([name, { values }]) => [name, Object.fromEntries(values)]);
const kept = Object.entries(profile.values).flatMap(([key, { value }]) => (value ? [[key, value]] : []));
console.log(
  JSON.stringify({ ...Object.fromEntries(held), profile: Object.fromEntries(kept), version: profile.version }),
);
