// The people in a room, and the sheets that ask before anything is done to one of them.

import { h } from "./dom.js";
import { send, sendOnce } from "./session.js";
import { closeSheet, opening } from "./sheets.js";
import { button, iconButton, mark } from "./widgets.js";

/** @param {View} view @param {Member} member */
export function memberTags(view, member) {
  if (view.room.solo) return null;
  return [
    member.id === view.you?.id && h("span.tag", null, "you"),
    member.id === view.room.owner && h("span.tag", null, "owner"),
    !member.present && h("span.tag.away", null, "away"),
  ];
}

/** Whether you may give this seat to the computer. @param {View} view @param {number} seat */
export function mayHandOver({ room, game, you }, seat) {
  if (!game || !you || game.over || !game.can_hand_over || game.players[seat].level) return false;
  return you.seat === seat || you.id === room.owner || game.overdue.includes(seat);
}

/** @param {View} view @param {Member} member */
export function memberRow(view, member) {
  const { room, game, you } = view;
  const { id, name, seat } = member;
  const seated = game && seat !== null;
  const stoodIn = seated && !game.over && game.players[seat].level;
  const managed = you?.id === room.owner && id !== you.id;
  return h(
    "li",
    { key: id },
    seated && mark(game, seat),
    h(
      "span.who",
      null,
      h("bdi", null, name),
      memberTags(view, member),
      stoodIn && h("small", null, "The computer is playing"),
      game && !seated && h("small", null, "Plays in the next game"),
    ),
    seated &&
      mayHandOver(view, seat) &&
      button("small", "Hand over", opening(`hand-over ${seat}`), {
        "aria-label": `Hand over the seat of ${name}`,
      }),
    stoodIn &&
      you?.id === id &&
      button("small", "Take back", () => send({ type: "reclaim" }, "sheet")),
    managed && iconButton("crown", `Pass the room to ${name}`, opening(`pass-room ${id}`)),
    managed && iconButton("close", `Remove ${name}`, opening(`remove ${id}`)),
  );
}

/**
 * By the first word of `app.sheet`. Each gives null once its question has gone stale.
 * @type {Record<string, (view: View, subject: number) => Sheet | null>}
 */
export const QUESTIONS = {
  remove({ room, game, you }, id) {
    const member = room.members.find((one) => one.id === id);
    if (!member) return null;
    const effect =
      room.members.length === 1
        ? "The room will close."
        : game && !game.over && member.seat !== null
          ? "The computer will play the seat for the rest of this game."
          : "The seat will be free for someone else.";
    const message = { type: "remove", member: id };
    return id === you?.id
      ? question("Leave for good?", effect, "Leave", message)
      : question(["Remove ", h("bdi", null, member.name), "?"], effect, "Remove", message);
  },

  "hand-over"(view, seat) {
    const { game, you } = view;
    if (!game || !mayHandOver(view, seat)) return null;
    const who = you?.seat === seat ? "you" : h("bdi", null, game.players[seat].name);
    const effect =
      game.players.filter((player) => !player.level).length === 1
        ? "With no person left, the game plays out at once."
        : "The seat can be taken back while the game lasts.";
    const title = ["Let the computer play for ", who, "?"];
    return question(title, effect, "Hand over", { type: "hand-over", seat });
  },

  "pass-room"({ room }, id) {
    const member = room.members.find((one) => one.id === id);
    if (!member) return null;
    const title = ["Pass the room to ", h("bdi", null, member.name), "?"];
    const effect = "They will choose the games and start them.";
    return question(title, effect, "Pass it on", { type: "pass-room", member: id });
  },

  "call-off"({ game }) {
    if (!game || game.over) return null;
    const effect = "Everyone goes back to the lobby, and nobody wins.";
    return question("Call the game off?", effect, "Call it off", { type: "call-off" });
  },

  knock({ room }, id) {
    const knock = room.knocks.find((one) => one.id === id);
    if (!knock) return null;
    const give = (/** @type {Member} */ member) =>
      button("primary", h("span", null, "Give them ", h("bdi", null, member.name), "’s seat"), () =>
        sendOnce({ type: "give-seat", knock: id, member: member.id }, "sheet"),
      );
    const absent = room.members.filter((member) => !member.present);
    return {
      title: [h("bdi", null, knock.name), " asks for a seat"],
      body: [
        h(
          "p",
          null,
          absent.length
            ? "They will take that player's place and see their secrets, and the old browser will lose it."
            : "Nobody is away now.",
        ),
        absent.map(give),
        button("", "Turn them away", () => sendOnce({ type: "turn-away", knock: id }, "sheet")),
      ],
    };
  },
};

/** @param {Child} title @param {string} effect @param {string} verb @param {Loose} message */
function question(title, effect, verb, message) {
  const confirm = async () => (await sendOnce(message, "sheet")) && closeSheet();
  const answers = [button("", "Cancel", closeSheet), button("primary", verb, confirm)];
  return { title, body: [h("p", null, effect), h("div.pair", null, answers)] };
}
