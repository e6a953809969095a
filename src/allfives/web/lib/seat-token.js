// Keeps a profile's token apart from those of seats and scorecards. It needs no page.

/** Stored in place of a seat's or a card's token that only another device has. It is sent as the profile's token. */
export const BY_PROFILE = "profile";

/** @param {string | null | undefined} token */
export const isProfileToken = (token) => Boolean(token?.startsWith("p."));

/** @param {string} token A seat's token goes into links and files, so the profile's is never kept as one. */
export const tokenToKeep = (token) => (isProfileToken(token) ? BY_PROFILE : token);
