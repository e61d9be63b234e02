// A hint: one sentence, with its figures folded away. It stays until the move is made.
import { $, withRedSuits } from "./dom.js";
import { word } from "./words.js";

let hint = null;
let isComing = false;
let onChange;

export const whenHintChanges = (action) => (onChange = action);
export const hintedMove = () => hint?.move;

// Gives the seat that the hint names, as a play's target or as a choice's option.
export const hintedSeat = (seats) => hint?.move.target ?? seats.findIndex(({ name }) => name === hint?.move.option);

export function awaitHint() {
  isComing = true;
  onChange();
}

export function noteHint(message) {
  if (!isComing) return; // The move has been made since.
  [hint, isComing] = [message, false];
  $("figures").open = false;
  onChange();
}

export function forgetHint({ unlessGiven } = {}) {
  if (!isComing && (!hint || unlessGiven)) return;
  [hint, isComing] = [null, false];
  onChange();
}

export function drawHint(canAsk) {
  $("hint").hidden = !canAsk || isComing || Boolean(hint);
  $("advice").hidden = !(hint || isComing);
  $("advice-text").replaceChildren(...withRedSuits(hint?.plain ?? word("thinking")));
  $("figures").hidden = !hint;
  $("figures-text").textContent = hint?.text ?? "";
}
