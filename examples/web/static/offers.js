// What house rules offer: buttons, or cards to tap. No rule is known by name.
import { $, button, withRedSuits } from "./dom.js";
import { fill } from "./guard.js";
import { word } from "./words.js";

let table;
let opened = null; // The action whose options are shown.
let picked = []; // Places in the hand.

function byAction() {
  const groups = new Map();
  for (const each of table.choices ?? []) groups.set(each.move.action, [...(groups.get(each.move.action) ?? []), each]);
  return groups;
}

// With nothing else to do, an action's options are shown at once.
function openGroup() {
  const groups = byAction();
  return groups.get(opened) ?? (groups.size === 1 && isAsked() ? [...groups.values()][0] : null);
}

const isAsked = () => table.waiting_for.includes(table.seat) && !table.options.length;
const cardsAt = (places) => places.map((place) => table.view.hand[place]);
const count = (cards, card) => cards.filter((each) => each === card).length;
const holdsAll = (choice, cards) => choice.cards && cards.every((card) => count(cards, card) <= count(choice.cards, card));
const fitting = (places) => openGroup().filter((choice) => holdsAll(choice, cardsAt(places)));
const exact = (places) => fitting(places).find((choice) => choice.cards.length === places.length);

export const isPickingCards = () => Boolean(openGroup()?.some((choice) => choice.cards));
export const isPicked = (place) => picked.includes(place);
export const canPick = (place) => isPicked(place) || fitting([...picked, place]).length > 0;

// Gives the move, once the cards that are picked can mean only one.
export function pick(place) {
  picked = isPicked(place) ? picked.filter((each) => each !== place) : [...picked, place];
  const size = picked.length;
  return fitting(picked).every((choice) => choice.cards.length === size) ? exact(picked)?.move : null;
}

export function closeOffer() {
  [opened, picked] = [null, []];
}

export function offerStatus() {
  const group = openGroup();
  if (group) return isPickingCards() ? word("tap_cards", group[0].label) : group[0].label;
  return isAsked() && table.choices.length ? word("choose") : null;
}

// Gives the rule behind each action that is on offer.
export const offerLines = () => [...new Set((openGroup() ?? table.choices).map(({ line }) => line).filter(Boolean))];

export function noteOffers(newTable) {
  // Someone else's choice must not interrupt one that is half made.
  const kind = ({ choices, view } = {}) => JSON.stringify([choices?.map((each) => each.move), view?.hand]);
  if (kind(newTable) !== kind(table)) closeOffer();
  table = newTable;
}

export function drawOffers({ isLive, hinted, submit, redraw }) {
  const isHinted = ({ move }) => JSON.stringify(move) === JSON.stringify(hinted);
  const offer = (text, action, choices = []) => button(choices.some(isHinted) ? "offer hinted" : "offer", action, ...withRedSuits(text));
  const take = (choice, text = choice.text) => offer(text, () => submit(choice.move), [choice]);
  const show = (action) => () => {
    [opened, picked] = [action, []];
    redraw();
  };
  const group = openGroup();
  const buttons = group
    ? group.filter((choice) => !choice.cards).map((choice) => take(choice))
    : [...byAction()].map(([action, all]) => (all.length === 1 ? take(all[0]) : offer(`${all[0].label}…`, show(action), all)));
  if (group && exact(picked)) buttons.push(take(exact(picked), word("done")));
  if (opened) buttons.push(button("quiet cancel", show(null), word("cancel")));
  fill($("offers"), isLive ? buttons : []);
}
