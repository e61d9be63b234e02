// The seats, the piles and the standings. No rule of the game is here.
import { $, button, face, labelled, make } from "./dom.js";
import { fill, moveFocus, once, steadily } from "./guard.js";
import { hintedSeat } from "./hints.js";
import { counters, inTeamColour, signs, teamName, tokens } from "./signs.js";
import { number, word } from "./words.js";

let table;
let send;
let presence = { away: {}, stand_ins: [] };
let waitTimers = [];
let naming = null;

// Turns the given seats into buttons until one is tapped. Null ends that.
export function askForSeat(seats, choose) {
  naming = seats && { seats, choose };
  drawSeats();
  if (seats) moveFocus($("felt").querySelector("button.seat"));
}

export function notePresence(message) {
  presence = message;
  waitTimers.forEach(clearTimeout);
  if (!table) return;
  waitTimers = Object.entries(message.away).map(([seat, seconds]) =>
    setTimeout(() => steadily(() => {
      message.away[seat] = 0;
      drawSeats();
      drawStandIns();
    }), seconds * 1000));
  drawSeats();
  drawStandIns();
}

function holdings(seat) {
  const held = number(table.view.hand_sizes[seat]);
  return make("span", "holdings", ...tokens(table, seat, 4), labelled(make("span", "held", held), `${word("cards")}: ${held}`));
}

function seatElement(seat) {
  const { seats, names, levels, seat: mine, view } = table;
  const name = names[seat] ?? word("empty_seat");
  const element = naming?.seats.includes(seat) ? button("seat", () => naming.choose(seat)) : make("div", "seat");
  element.append(make("bdi", "name", name));
  element.title = name;
  element.dataset.seat = seat;
  element.classList.toggle("mine", seat === mine);
  element.classList.toggle("absent", view ? !(view.in_round?.[seat] ?? view.hand_sizes[seat]) : !seats[seat]);
  if (view) {
    element.append(holdings(seat), make("span", "plates", ...counters(table, seat), ...signs(table, seat)));
    element.classList.toggle("on-turn", (view.is_over ? view.winners : table.waiting_for).includes(seat));
    element.classList.toggle("hinted", seat === hintedSeat(seats));
  } else {
    element.append(...teamName(table, seat), ...(seats[seat]?.bot ? [make("small", "level", word(levels[seat]))] : []));
  }
  if (seat in presence.away) {
    element.append(make("small", "away", word(presence.stand_ins.includes(seat) ? "bot_plays" : "away")));
  }
  if (!view && mine !== null && seats[seat] && (seats[seat].bot || presence.away[seat] === 0)) {
    const message = { type: seats[seat].bot ? "remove_bot" : "free_seat", name: seats[seat].name };
    element.append(button("quiet remove", once(() => send(message)), word("remove")));
  }
  return inTeamColour(element, table, seat);
}

export function drawSeats() {
  // Two bands make a ring: your own seat is below, and rising seats run clockwise.
  const { size, seat: mine } = table;
  const below = Math.floor(size / 2);
  const first = (mine ?? 0) - Math.floor(Math.min(below, 3) / 2) + size;
  const ring = Array.from({ length: size }, (_, step) => seatElement((first + step) % size));
  const focused = document.activeElement.dataset.seat;
  $("near-seats").replaceChildren(...ring.slice(0, below));
  $("far-seats").replaceChildren(...ring.slice(below));
  ring.find((element) => element.dataset.seat === focused)?.focus();
}

function drawStandIns() {
  const { view, seat: mine, names } = table;
  const isOverdue = ([seat, wait]) => !wait && view.tokens[seat] && !presence.stand_ins.includes(+seat);
  const overdue = view && !view.is_over && !table.fault && mine !== null ? Object.entries(presence.away).filter(isOverdue) : [];
  const holdsUp = ([seat]) => table.waiting_for.includes(+seat);
  overdue.sort((a, b) => holdsUp(b) - holdsUp(a));
  fill($("stand-ins"), overdue.map(([seat]) =>
    button("quiet", () => send({ type: "stand_in", seat: +seat }), word("stand_in", names[seat]))));
}

function drawMiddle({ view, omitted }) {
  $("signs").replaceChildren(...signs(table, null));
  $("limit").hidden = omitted.includes("limit");
  $("total").textContent = number(view.total);
  $("limit").textContent = `${word("limit")} ${number(view.rules.limit)}`;
  $("stock").textContent = number(view.stock_size);
  labelled($("stock"), `${word("stock")}: ${number(view.stock_size)}`);
  $("direction").textContent = view.direction > 0 ? "↻" : "↺";
  labelled($("direction"), word(view.direction > 0 ? "clockwise" : "counterclockwise"));
  const top = view.discard.at(-1);
  $("discard").replaceChildren(top ? face(table, top) : "");
}

function drawStandings({ view, names, gave_up }) {
  let place = 1;
  const rows = view.standings.flatMap((group) => {
    const shared = number(place);
    place += group.length;
    return group.map((seat) => inTeamColour(make("li", "",
      make("b", "", shared), make("bdi", "", names[seat]),
      make("span", "holdings", gave_up.includes(seat) ? make("small", "gave-up", word("gave_up")) : "", ...teamName(table, seat), ...counters(table, seat, "team"), ...tokens(table, seat, 0))), table, seat));
  });
  $("standings").replaceChildren(...rows);
}

export function drawFelt(newTable, sendMessage) {
  [table, send] = [newTable, sendMessage];
  const { seat, view } = table;
  const isSeated = seat !== null;
  $("room").hidden = false;
  $("broken").hidden = !table.fault;
  $("broken").textContent = table.fault ? `${table.fault} ${word("read_only")}` : "";
  $("lobby").hidden = Boolean(view);
  $("middle").hidden = $("history").hidden = $("latest").hidden = !view;
  $("sit").hidden = isSeated || Boolean(table.fault);
  $("bots").hidden = !isSeated || Boolean(table.fault);
  $("leave").hidden = !isSeated;
  $("ending").hidden = !view?.is_over;
  $("forfeit").hidden = !(view?.tokens[seat] && !view.is_over && !table.fault);
  drawSeats();
  drawStandIns();
  if (!view) return;
  $("room").dataset.ply = view.ply;
  drawMiddle(table);
  drawStandings(table);
}
