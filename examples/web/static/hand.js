// Your hand, and the questions that turn a tap on a card into a move.
import { $, button, face, labelled, make, withRedSuits } from "./dom.js";
import { askForSeat, drawSeats } from "./felt.js";
import { DOUBLE_TAP, fill, isLive as takesATap, keepFocus, moveFocus } from "./guard.js";
import { drawHint, forgetHint, hintedMove, whenHintChanges } from "./hints.js";
import { canPick, closeOffer, drawOffers, isPicked, isPickingCards, noteOffers, offerLines, offerStatus, pick } from "./offers.js";
import { holdBackNextRound, isBetweenRounds, isPaused, isRecapShown, whenRecapEnds } from "./story.js";
import { number, readNumber, showError, word } from "./words.js";

const MOST_BUTTONS = 8;
let table;
let play;
let isOnline = true;
let isResting = false;
let question = null;
let chosenCard = null;

const isLive = () => isOnline && !isResting && !isPaused() && !table.fault;

function showLines(lines) {
  if (lines.join("") === $("lines").textContent) return; // A screen reader would say them again.
  $("lines").replaceChildren(...lines.map((line) => make("p", "", ...withRedSuits(line))));
}

function statusText() {
  const { view, seat, status, options } = table;
  if (!isOnline) return word("offline");
  if (!view) return table.fault ? "" : word("waiting");
  if (question) return word(question);
  // The recap covers the total, so nobody is asked to play until it has gone.
  if (isPaused() && (table.waiting_for.includes(seat) || (isBetweenRounds() && view.tokens[seat]))) return word(isRecapShown() ? "read_first" : "others_read");
  if (offerStatus()) return offerStatus();
  if (options.length) return word(["your_turn", "second_card", "two_cards"][view.plays_owed ?? 0]);
  if (seat !== null && !view.tokens[seat] && !view.is_over) return `${word("you_are_out")} ${isPaused() ? "" : status}`;
  return seat === null ? `${isBetweenRounds() ? "" : status} ${word("watching")}` : status;
}

function ask(key, ...controls) {
  question = key;
  showError(null);
  $("status").textContent = statusText();
  drawHint(false);
  showLines([]);
  fill($("offers"), []);
  fill($("choices"), [...controls, button("quiet cancel", cancel, word("cancel"))]);
  for (const card of $("hand").children) {
    card.disabled = true;
    card.classList.toggle("chosen", card === chosenCard);
  }
  moveFocus($("choices").querySelector("input, button"));
  $("choices").scrollIntoView({ block: "nearest" });
}

function cancel() {
  closeOffer();
  if (!question) return table && redraw();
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
    if (Number.isNaN(value)) showError({ code: "not_a_number" });
    else if (take(value) === false) showError({ code: "bad_number" });
  };
  return form;
}

function choiceButton(option) {
  const total = option.total === null ? "" : make("strong", "", make("bdi", "", number(option.total)));
  const isHinted = hintedMove()?.card === option.card && hintedMove().effect === option.effect;
  return button(isHinted ? "choice hinted" : "choice", () => chooseTarget(option), total, option.text);
}

// Writes numbers as runs, as in "30, 40 … 50".
function runs(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const ends = sorted.filter((value) => !values.includes(value + 1));
  return sorted.filter((value) => !values.includes(value - 1))
    .map((start, index) => [...new Set([start, ends[index]])].map(number).join(" … ")).join(", ");
}

// The choices are those of house rules that play this card.
function chooseEffect(options, choices = []) {
  if (options.length + choices.length === 1) return options.length ? chooseTarget(options[0]) : submit(choices[0].move);
  const offers = choices.map(({ move, text }) => button("choice", () => submit(move), make("span", "", ...withRedSuits(text))));
  // A range asks for what the card shows: the total, unless players must do their own sums.
  const asked = options[0]?.total === null ? "amount" : "total";
  const values = [...new Set(options.map((option) => option[asked]))].filter((value) => value !== null);
  if (values.length <= MOST_BUTTONS) return ask("which_way", ...options.map(choiceButton), ...offers);
  const form = numberForm(runs(values), Math.min(...values) < 0, (value) =>
    values.includes(value) && chooseEffect(options.filter((option) => option[asked] === value)));
  ask(`choose_${asked}`, form, ...options.filter((option) => option[asked] === null).map(choiceButton), ...offers);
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
  closeOffer();
  redraw();
  await Promise.all([play(move), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP))]);
  isResting = false;
  if (!question) redraw();
}

function pickableCard(card, place) {
  const element = button(isPicked(place) ? "card chosen" : "card", () => {
    const move = pick(place);
    if (move) submit(move);
    else redraw();
  }, face(table, card));
  element.disabled = !(isLive() && canPick(place));
  element.setAttribute("aria-pressed", isPicked(place));
  element.classList.toggle("hinted", [hintedMove()?.option?.card ?? hintedMove()?.option].flat().includes(card));
  return labelled(element, table.card_names[card]);
}

function cardButton(card) {
  const options = table.options.filter((option) => option.card === card);
  const totals = [...new Set(options.map(({ total }) => total))].filter((total) => total !== null);
  const makes = totals.length > 2
    ? `${number(Math.min(...totals))}…${number(Math.max(...totals))}`
    : totals.map(number).join(" / ");
  const choices = table.choices.filter(({ plays }) => plays === card);
  const isGrey = !options.length && !choices.length;
  const does = options.length ? makes : (choices[0]?.label ?? "");
  const element = button("card", () => {
    if (isGrey) return showLines([table.refusals[card]]);
    chosenCard = element;
    chooseEffect(options, choices);
  }, face(table, card), make("span", "makes", does));
  element.disabled = !isLive() || (isGrey && !table.refusals[card]);
  element.setAttribute("aria-disabled", isGrey);
  element.classList.toggle("hinted", hintedMove()?.card === card);
  return labelled(element, `${table.card_names[card]} ${does}`);
}

function redraw() {
  const { view, seat } = table;
  $("status").textContent = statusText();
  if (!view) return;
  holdBackNextRound();
  // Redrawing drops the focus, which a player on the keyboard would have to find again.
  const hadFocus = document.activeElement === document.body || document.activeElement.closest("#dock, #recap, #lobby");
  const cards = view.is_over || isBetweenRounds() ? [] : view.hand.map(isPickingCards() ? pickableCard : cardButton);
  fill(labelled($("hand"), word("hand")), cards);
  $("hand").style.setProperty("--cards", Math.min(cards.length, 7));
  $("hand").style.setProperty("--rows", Math.ceil(cards.length / 7));
  fill($("choices"), []);
  drawOffers({ isLive: isLive(), hinted: hintedMove(), submit, redraw });
  // A phone has no room for both these and a hint.
  showLines(isLive() && !hintedMove() ? [...table.card_lines, ...offerLines()] : []);
  $("again").disabled = isResting;
  $("draw").hidden = !(isOnline && !table.fault && view.draws_due?.[seat] && view.turn !== seat);
  const playable = table.waiting_for.includes(seat) && (cards.find(takesATap) ?? $("offers").firstChild);
  drawHint(table.has_hints && !isBetweenRounds() && playable);
  const first = [$("draw"), $("again")].find((each) => !each.hidden) ?? (isRecapShown() ? $("recap-done") : playable);
  if (hadFocus) keepFocus(first && !isResting ? first : $("hand"));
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
  const ways = ({ options, choices } = {}) => JSON.stringify([options, choices?.filter(({ plays }) => plays)]);
  const isSameChoice = ways(newTable) === ways(table);
  const moves = ({ options, choices, view } = {}) => JSON.stringify([options, choices, view?.total, view?.discard]);
  const isSameTurn = moves(newTable) === moves(table);
  [table, play] = [newTable, playMove];
  noteOffers(table);
  if (!isSameTurn) forgetHint();
  if (question && (!isSameChoice || isPaused())) cancel();
  if (!question) redraw();
}

$("draw").onclick = async () => {
  $("draw").disabled = true;
  await play({ type: "draw", seat: table.seat });
  $("draw").disabled = false;
  if (!question) redraw();
};
whenRecapEnds(() => table && redraw());
whenHintChanges(() => {
  drawSeats();
  if (question) drawHint(false);
  else redraw();
});
addEventListener("keydown", (event) => event.key === "Escape" && cancel());
