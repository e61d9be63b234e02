// Your hand, and the questions that turn a tap on a card into a move.
import { $, DOUBLE_TAP, button, face, labelled, make } from "./dom.js";
import { askForSeat } from "./felt.js";
import { isRecapShown, whenRecapEnds } from "./story.js";
import { number, readNumber, showError, word } from "./words.js";

const MOST_BUTTONS = 8;
let table;
let play;
let isOnline = true;
let isResting = false;
let question = null;
let chosenCard = null;
let hint = null;

function statusText() {
  const { view, seat, status, options } = table;
  if (!isOnline) return word("offline");
  if (!view) return word("waiting");
  if (question) return word(question);
  // The recap covers the total, so nobody is asked to play until it has gone.
  if (options.length && isRecapShown()) return word("read_first");
  if (hint?.ply === view.ply) return hint.text;
  if (options.length) return word(["your_turn", "second_card", "two_cards"][view.plays_owed ?? 0]);
  return seat === null ? `${status} ${word("watching")}` : status;
}

function ask(key, ...controls) {
  question = key;
  showError(null);
  $("status").textContent = statusText();
  $("status").className = "";
  $("hint").hidden = true;
  $("choices").replaceChildren(...controls, button("quiet cancel", cancel, word("cancel")));
  for (const card of $("hand").children) {
    card.disabled = true;
    card.className = card === chosenCard ? "card chosen" : "card";
  }
  $("choices").querySelector("input, button").focus({ preventScroll: true });
  $("choices").scrollIntoView({ block: "nearest" });
}

function cancel() {
  if (!question) return;
  question = null;
  showError(null);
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

// Writes numbers as runs, as in "30, 40 … 50".
function runs(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const ends = sorted.filter((value) => !values.includes(value + 1));
  return sorted.filter((value) => !values.includes(value - 1))
    .map((start, index) => [...new Set([start, ends[index]])].map(number).join(" … ")).join(", ");
}

function chooseEffect(options) {
  if (options.length === 1) return chooseTarget(options[0]);
  // A range asks for what the card shows: the total, unless players must do their own sums.
  const asked = options[0].total === null ? "amount" : "total";
  const values = [...new Set(options.map((option) => option[asked]))].filter((value) => value !== null);
  if (values.length <= MOST_BUTTONS) return ask("which_way", ...options.map(choiceButton));
  const form = numberForm(runs(values), Math.min(...values) < 0, (value) =>
    values.includes(value) && chooseEffect(options.filter((option) => option[asked] === value)));
  ask(`choose_${asked}`, form, ...options.filter((option) => option[asked] === null).map(choiceButton));
}

function chooseTarget({ card, effect, naming, targets }) {
  const move = { type: "play", card, effect };
  if (!targets) return chooseCall(move);
  ask(`choose_to_${naming}`);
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

async function submit(move) {
  // The turn may come straight back, with another card under the same finger.
  question = null;
  isResting = true;
  redraw();
  await Promise.all([play(move), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP))]);
  isResting = false;
  if (!question) redraw();
}

function cardButton(card) {
  const options = table.options.filter((option) => option.card === card);
  const totals = [...new Set(options.map(({ total }) => total))].filter((total) => total !== null);
  const makes = totals.length > 2
    ? `${number(Math.min(...totals))}…${number(Math.max(...totals))}`
    : totals.map(number).join(" / ");
  const element = button("card", () => {
    chosenCard = element;
    chooseEffect(options);
  }, face(table, card), make("span", "makes", makes));
  element.disabled = !options.length || isResting || !isOnline || isRecapShown();
  element.classList.toggle("hinted", hint?.ply === table.view.ply && hint.move.card === card);
  return labelled(element, `${table.card_names[card]} ${makes}`);
}

function redraw() {
  const { view, seat } = table;
  $("status").textContent = statusText();
  if (!view) return;
  // Redrawing drops the focus, which a player on the keyboard would have to find again.
  const hadFocus = document.activeElement === document.body || document.activeElement.closest("#dock, #recap");
  const cards = view.is_over ? [] : view.hand.map(cardButton);
  labelled($("hand"), word("hand")).replaceChildren(...cards);
  $("hand").style.setProperty("--cards", Math.min(cards.length, 7));
  $("hand").style.setProperty("--rows", Math.ceil(cards.length / 7));
  $("choices").replaceChildren();
  $("again").disabled = isResting;
  $("draw").hidden = !(isOnline && view.draws_due?.[seat] && view.turn !== seat);
  const playable = cards.find((card) => !card.disabled);
  $("status").className = playable && hint?.ply === view.ply ? "advice" : "";
  $("hint").hidden = !(table.has_hints && playable) || hint?.ply === view.ply;
  const first = [$("draw"), $("again")].find((each) => !each.hidden) ?? (isRecapShown() ? $("recap-done") : playable);
  if (hadFocus) (first && !isResting ? first : $("hand")).focus({ preventScroll: true });
}

export function noteHint(message) {
  hint = message;
  if (!question) redraw();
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
  if (!isSameChoice || isRecapShown()) cancel();
  if (!question) redraw();
}

$("draw").onclick = async () => {
  $("draw").disabled = true;
  await play({ type: "draw", seat: table.seat });
  $("draw").disabled = false;
  if (!question) redraw();
};
whenRecapEnds(redraw);
addEventListener("keydown", (event) => event.key === "Escape" && cancel());
