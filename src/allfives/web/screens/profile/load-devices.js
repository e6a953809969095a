// Asks for the profile's devices, and whether it has a recovery phrase.

import { askProfile } from "../../net/profile/own.js";

/** @typedef {import("#api").Reply<"GET", "/api/profiles/id/devices">} Devices */

/** @returns {Promise<Devices>} */
export const loadDevices = () => askProfile("GET", "/devices");
