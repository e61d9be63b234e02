// Your hand, and the questions that turn a tap on a card into a move.
import { $, DOUBLE_TAP, button, face, labelled, make } from "./dom.js";
import { askForSeat } from "./felt.js";
import { hideRecap } from "./story.js";
import { number, readNumber, showError, word } from "./words.js";

const MOST_BUTTONS = 8;
let table;
let play;
let isOnline = true;
let isResting = false;
let question = null;

function statusText() {
  const { view, seat, status, options } = table;
  if (!isOnline) return word("offline");
  if (!view) return word("waiting");
  if (question) return word(question);
  if (options.length) return word(["your_turn", "second_card", "two_cards"][view.plays_owed ?? 0]);
  return seat === null ? `${status} ${word("watching")}` : status;
}

function ask(key, ...controls) {
  question = key;
  hideRecap();
  $("status").textContent = statusText();
  $("choices").replaceChildren(...controls, button("quiet cancel", cancel, word("cancel")));
  for (const card of $("hand").children) card.disabled = true;
  $("choices").querySelector("input, button").focus({ preventScroll: true });
  $("choices").scrollIntoView({ block: "nearest" });
}

function cancel() {
  if (!question) return;
  question = null;
  askForSeat(null);
  redraw();
}

function numberForm(hint, mayBeNegative, take) {
  const input = make("input", "");
  // A phone's number pad has no minus sign.
  Object.assign(input, { inputMode: mayBeNegative ? "text" : "numeric", placeholder: hint, dir: "ltr" });
  input.setAttribute("aria-labelledby", "status");
  const form = make("form", "row", input, make("button", "", word("play")));
  form.onsubmit = (event) => {
    event.preventDefault();
    const value = readNumber(input.value);
    if (Number.isNaN(value) || take(value) === false) showError({ code: "bad_number" });
  };
  return form;
}

function choiceButton(option) {
  const total = option.total === null ? "" : make("strong", "", make("bdi", "", number(option.total)));
  return button("choice", () => chooseTarget(option), total, option.text);
}

function chooseEffect(options) {
  if (options.length === 1) return chooseTarget(options[0]);
  const amounts = [...new Set(options.map(({ amount }) => amount))].filter((amount) => amount !== null);
  if (amounts.length <= MOST_BUTTONS) return ask("which_way", ...options.map(choiceButton));
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
  const form = numberForm(`${number(low)} … ${number(high)}`, low < 0, (value) =>
    amounts.includes(value) && chooseEffect(options.filter(({ amount }) => amount === value)));
  ask("which_number", form, ...options.filter(({ amount }) => amount === null).map(choiceButton));
}

function chooseTarget({ card, effect, targets }) {
  const move = { type: "play", card, effect };
  if (!targets) return chooseCall(move);
  ask("which_player");
  askForSeat(targets, (target) => {
    askForSeat(null);
    chooseCall({ ...move, target });
  });
}

function chooseCall(move) {
  const { rules } = table.view;
  if (!rules.wrong_call_cost) return submit(move);
  ask("which_total", numberForm("", rules.below_zero === "allow", (call) => submit({ ...move, call })));
}

function submit(move) {
  play(move);
  hideRecap();
  // The turn may come straight back, with another card under the same finger.
  question = null;
  isResting = true;
  redraw();
  setTimeout(() => {
    isResting = false;
    if (!question) redraw();
  }, DOUBLE_TAP);
}

function cardButton(card) {
  const options = table.options.filter((option) => option.card === card);
  const totals = [...new Set(options.map(({ total }) => total))].filter((total) => total !== null);
  const makes = totals.length > 2
    ? `${number(Math.min(...totals))}…${number(Math.max(...totals))}`
    : totals.map(number).join(" / ");
  const element = button("card", () => chooseEffect(options), face(table, card), make("span", "makes", makes));
  element.disabled = !options.length || isResting || !isOnline;
  return labelled(element, `${table.card_names[card]} ${makes}`);
}

function redraw() {
  const { view, seat } = table;
  $("status").textContent = statusText();
  if (!view) return;
  // Redrawing drops the focus, which a player on the keyboard would have to find again.
  const hadFocus = document.activeElement === document.body || $("dock").contains(document.activeElement);
  const cards = view.is_over ? [] : view.hand.map(cardButton);
  labelled($("hand"), word("hand")).replaceChildren(...cards);
  $("hand").style.setProperty("--cards", Math.min(cards.length, 7));
  $("hand").style.setProperty("--rows", Math.ceil(cards.length / 7));
  $("choices").replaceChildren();
  $("again").disabled = isResting;
  $("draw").hidden = !(isOnline && view.draws_due?.[seat] && view.turn !== seat);
  const first = [$("draw"), $("again")].find((each) => !each.hidden) ?? cards.find((card) => !card.disabled);
  if (hadFocus) (first && !isResting ? first : $("hand")).focus({ preventScroll: true });
}

export function setOnline(now) {
  $("offline").hidden = now;
  $("room").classList.toggle("dead", !now);
  $("controls").disabled = $("forfeit").disabled = !now;
  if (now === isOnline) return;
  isOnline = now;
  if (!table) return;
  cancel();
  redraw();
}

export function drawHand(newTable, playMove) {
  // Someone else's draw must not interrupt a choice that is half made.
  const isSameChoice = JSON.stringify(newTable.options) === JSON.stringify(table?.options);
  [table, play] = [newTable, playMove];
  if (!isSameChoice) cancel();
  if (!question) redraw();
}

$("draw").onclick = () => play({ type: "draw", seat: table.seat });
addEventListener("keydown", (event) => event.key === "Escape" && cancel());
