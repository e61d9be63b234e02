// A hint: one sentence, with its figures folded away. It stays until the move is made.
import { $ } from "./dom.js";
import { word } from "./words.js";

let hint = null;
let isComing = false;
let onChange;

export const whenHintChanges = (action) => (onChange = action);
export const hintedMove = () => hint?.move;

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
  $("advice-text").textContent = hint?.plain ?? word("thinking");
  $("figures").hidden = !hint;
  $("figures-text").textContent = hint?.text ?? "";
}
