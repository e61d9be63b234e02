// Drawing the table from the server's picture of it. No rule of the game is here.
import { number, word } from "./words.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

export const $ = (id) => document.getElementById(id);

// Strings become text nodes, so a name can never be markup.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function labelled(element, label) {
  element.setAttribute("aria-label", label);
  if (element.tagName === "DIV" && !element.hasAttribute("role")) element.setAttribute("role", "img");
  return element;
}

function cardFace(tag, card, name) {
  const [rank, suit] = card === "JOKER" ? ["★", "🃏"] : [card.slice(0, -1), SUITS[card.at(-1)]];
  const colour = "♥♦".includes(suit) ? "red" : "";
  const face = make(tag, `card ${colour}`, make("span", "rank", rank), make("span", "suit", suit));
  return labelled(face, name);
}

function seatElement({ size, seats, seat: mine, view }, seat) {
  const name = seats[seat]?.name ?? word("empty_seat");
  const element = make("li", "seat", make("bdi", "name", name));
  element.title = name;
  // Your own seat is at the bottom, and rising seat numbers run clockwise.
  const angle = (2 * Math.PI * (seat - (mine ?? 0))) / size;
  element.style.setProperty("--x", -Math.sin(angle));
  element.style.setProperty("--y", Math.cos(angle));
  element.classList.toggle("absent", view ? !view.tokens[seat] : !seats[seat]);
  if (view) {
    const tokens = view.tokens[seat];
    const chips = make("div", "tokens", tokens > 5 ? `● ${number(tokens)}` : "●".repeat(tokens));
    const backs = Array.from({ length: view.hand_sizes[seat] }, () => make("i", "back"));
    element.append(labelled(chips, `${word("tokens")}: ${number(tokens)}`), make("div", "backs", ...backs));
    element.classList.toggle("on-turn", view.is_over ? view.winners.includes(seat) : view.turn === seat);
  }
  return element;
}

function drawMiddle({ view, card_names }) {
  $("total").textContent = number(view.total);
  $("limit").textContent = `${word("limit")} ${number(view.rules.limit)}`;
  $("stock").textContent = number(view.stock_size);
  labelled($("stock"), `${word("stock")}: ${number(view.stock_size)}`);
  $("direction").textContent = view.direction > 0 ? "↻" : "↺";
  labelled($("direction"), word(view.direction > 0 ? "clockwise" : "counterclockwise"));
  const top = view.discard.at(-1);
  $("discard").replaceChildren(top ? cardFace("div", top, card_names[top]) : make("div", "card gap"));
}

function offer(options, play) {
  const buttons = options.map(({ move, text, total }) => {
    const button = make("button", "choice", make("strong", "", make("bdi", "", total)), text);
    button.onclick = () => play(move);
    return button;
  });
  $("choices").replaceChildren(...buttons);
  buttons[0].focus();
  $("choices").scrollIntoView({ block: "nearest" });
}

function drawHand({ view, card_names, move_texts }, play) {
  const options = view.legal_moves.map((move, index) => (
    { move, text: move_texts[index], total: number(view.totals[index]) }
  ));
  const buttons = view.hand.map((card) => {
    const own = options.filter(({ move }) => move.card === card);
    const totals = [...new Set(own.map(({ total }) => total))].join(" / ");
    const button = cardFace("button", card, `${card_names[card]} ${totals}`);
    button.append(make("span", "makes", totals));
    button.disabled = !own.length;
    button.onclick = () => (own.length > 1 ? offer(own, play) : play(own[0].move));
    return button;
  });
  // Redrawing drops the focus, which a player on the keyboard would have to find again.
  const hadFocus = document.activeElement === document.body || $("play").contains(document.activeElement);
  labelled($("hand"), word("hand")).replaceChildren(...buttons);
  $("choices").replaceChildren();
  if (hadFocus) (buttons.find((button) => !button.disabled) ?? $("hand")).focus({ preventScroll: true });
}

export function draw(table, play) {
  const { size, seat, view } = table;
  const isSeated = seat !== null;
  $("room").hidden = false;
  $("lobby").hidden = Boolean(view);
  $("middle").hidden = $("history").hidden = !view;
  $("sit").hidden = isSeated;
  $("add-bot").hidden = !isSeated;
  $("again").hidden = !view?.is_over;
  $("forfeit").hidden = !(view?.tokens[seat] && !view.is_over);
  $("felt").classList.toggle("crowded", size > 6);
  $("seats").replaceChildren(...Array.from({ length: size }, (_, each) => seatElement(table, each)));
  if (!view) {
    $("status").textContent = word("waiting");
    return;
  }
  const status = view.legal_moves.length ? word("your_turn") : table.status;
  $("status").textContent = isSeated ? status : `${status} ${word("watching")}`;
  $("room").dataset.ply = view.ply;
  drawMiddle(table);
  drawHand(table, play);
  $("log").replaceChildren(...table.log.map((line) => make("li", "", line)).reverse());
  $("latest").textContent = table.log.at(-1);
}
