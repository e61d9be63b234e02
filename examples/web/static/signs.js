// What house rules put on the table: signs, counters and teams. No rule is known by name.
import { face, labelled, make, withRedSuits } from "./dom.js";
import { number, word } from "./words.js";

const plate = (className, ...children) => Object.assign(make("small", className, ...children), { dir: "auto" });

// Gives the signs that lie at a seat, or with null those in the middle.
export const signs = (table, place) => table.signs.filter(({ seat }) => seat === place).map(({ text, cards }) =>
  plate("sign", make("span", "", ...withRedSuits(text)), ...cards.map((card) => face(table, card))));

export const counters = (table, seat, except) => table.counters
  .filter(({ name, values, shows_zero }) => name !== except && (values[seat] || shows_zero))
  .map(({ title, values }) => plate("counter", `${title} `, make("bdi", "", number(values[seat]))));

export function tokens({ view, omitted }, seat, mostDots) {
  if (omitted.includes("tokens")) return [];
  const held = view.tokens[seat];
  const chips = held > mostDots || !held ? `● ${number(held)}` : "●".repeat(held);
  return [labelled(make("span", "tokens", chips), `${word("tokens")}: ${number(held)}`)];
}

export const teamName = ({ teams }, seat) => (teams?.[seat] ? [plate("sign", word("team", number(teams[seat])))] : []);

// Partners share a colour. The hues are far apart for any number of teams.
export function inTeamColour(element, { teams }, seat) {
  if (!teams?.[seat]) return element;
  element.classList.add("in-team");
  element.style.setProperty("--hue", 60 + 140 * teams[seat]);
  return element;
}
