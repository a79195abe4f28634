// What sets one edition of the page apart. This is the served one: `make site` puts its own in place.

/** @type {Edition} */
export const edition = { noRooms: "", extras: [], banner: () => null, footer: () => null };
