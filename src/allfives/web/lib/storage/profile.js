// Stores this device's profile on the server.

import { BY_PROFILE } from "../seat-token.js";
import { VersionedStore } from "./versioned-store.js";

/** @typedef {{id: string, token: string, name: string, face: string | null}} Profile */

export { BY_PROFILE };

export const profileStore = new VersionedStore("profile");

/** @returns {Profile | null} */
export function getProfile() {
  const profile = profileStore.read();
  return [profile?.id, profile?.token, profile?.name].every((text) => typeof text === "string") ? profile : null;
}

/** @type {<T extends string | null | undefined>(token: T) => T | string} */
export const tokenToSend = (token) => (token === BY_PROFILE && getProfile()?.token) || token;

export const ENDED = "Your profile was deleted, or this device was cut off from it.";

const ending = new VersionedStore("profile-ended");

/** @returns {"read" | "unread" | undefined} If a profile has ended on this device, whether the player has read so. */
export const getEnding = () => ending.read();

/** @param {"read" | "unread" | null} state */
export const saveEnding = (state) => (state ? ending.write(state) : ending.erase());
