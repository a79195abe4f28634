interface Edition {
  /** How to host a room, where this edition has none. */
  noRooms: string;
  extras: Extra[];
  banner(): Child;
  footer(): Child;
}

/** A screen outside any room, at the address `#path`, with a link on the front page. */
interface Extra {
  path: string;
  label: string;
  screen(): Child;
}
