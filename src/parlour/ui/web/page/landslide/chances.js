// The meter of each player's chance of winning.

import { app, kept } from "../state.js";
import { request } from "../transport.js";
import { change, local } from "./state.js";

let askedAt = "";

export function forgetChances() {
  askedAt = "";
  local.chances = null;
}

/** It waits for a reveal to finish, or it would tell the result first. @param {View} view @param {Landslide} game */
export async function followChances(view, game) {
  if (!app.online || !view.room.settings.hints || !kept.get("meter")) return forgetChances();
  const moment = `${view.room.round} ${game.turn} ${game.elections.length} ${game.over}`;
  if (local.held || moment === askedAt) return;
  askedAt = moment;
  const { chances } = await request({ type: "chances" });
  if (chances && moment === askedAt && !local.held) change({ chances });
}
