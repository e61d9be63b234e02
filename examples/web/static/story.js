// What has happened: the last move, the whole log, and a pause on each setback.
import { $, face, make, withRedSuits } from "./dom.js";
import { steadily } from "./guard.js";
import { number, word } from "./words.js";

const RECAP_MILLISECONDS = 7000;
let lastPly = null;
let recapPly = null;
let recapTimer;
let afterRecap;
let sayReady;
let laterLines = 0; // How many lines of the last move tell of the next round.
let isHeld = false; // The server waits for someone who is still reading.

// Missed lines are kept as ranges of plies until they are read, so they outlast a reload.
const stored = (name) => JSON.parse(localStorage.getItem(name));
let unreadName;

function addLines(id, lines, isWatched) {
  unreadName = `unread:${id}`;
  const seen = stored(`seen:${id}`) ?? Infinity;
  const unread = stored(unreadName) ?? [];
  if (!isWatched && seen < lastPly) unread.push([seen + 1, lastPly]);
  localStorage.setItem(unreadName, JSON.stringify(unread));
  localStorage.setItem(`seen:${id}`, lastPly);
  const isMissed = (ply) => unread.some(([first, last]) => first <= ply && ply <= last);
  for (const [ply, text] of lines) $("log").prepend(make("li", isMissed(ply) ? "missed" : "", ...withRedSuits(text)));
  const missed = $("log").querySelectorAll(".missed:not(.read)").length;
  $("missed").hidden = !missed;
  $("missed").textContent = word("missed", number(missed));
}

export function noteHistory(id, { lines, ply, seat }) {
  lastPly = ply ?? -1;
  // A player who has seen nothing of a game under way has missed all of it.
  if (seat !== null && ply !== 0 && stored(`seen:${id}`) === null) localStorage.setItem(`seen:${id}`, -1);
  $("log").replaceChildren();
  if (ply !== null) addLines(id, lines, false);
}

// Tells whether the log is still whole: a slow connection can miss a picture.
export function noteNews(id, { view, news, latest }) {
  $("latest").replaceChildren(...withRedSuits(latest));
  if (lastPly === null || view.ply === lastPly) return true;
  if (view.ply !== lastPly + 1) return false;
  lastPly = view.ply;
  addLines(id, news.map((text) => [view.ply, text]), !document.hidden);
  holdBackNextRound();
  return true;
}

export const isRecapShown = () => !$("recap").hidden;
export const isPaused = () => isRecapShown() || isHeld;
export const isBetweenRounds = () => isPaused() && laterLines > 0;
export const whenRecapEnds = (action) => (afterRecap = action);

// Nothing of the next round is shown until the pause on the last one ends.
export function holdBackNextRound() {
  $("room").classList.toggle("between-rounds", isBetweenRounds());
  [...$("log").children].forEach((line, place) => (line.hidden = isBetweenRounds() && place < laterLines));
}

function hideRecap() {
  if (!isRecapShown()) return;
  $("recap").hidden = true;
  sayReady();
  afterRecap();
}

export function endPause() {
  isHeld = false;
  $("recap").hidden = true;
  afterRecap();
}

export function drawRecap(table, whenReady) {
  const { view, recap, seat } = table;
  [isHeld, sayReady, laterLines] = [table.is_paused, whenReady, recap?.later_lines ?? 0];
  // The game has moved on, so the panel would be stale.
  if (recap?.ply !== recapPly) $("recap").hidden = true;
  if (!recap?.lines.length) return;
  // Nobody waits for a player who is out, so the panel would only flash by.
  if (seat !== null && !view.tokens[seat] && !isHeld && !view.is_over) return;
  if (recap.ply === recapPly && $("recap").hidden) return isHeld && sayReady();
  recapPly = recap.ply;
  $("recap-cards").replaceChildren(...recap.cards.map((card, place) =>
    make("figure", "", face(table, card), recap.captions[place] && make("figcaption", "", word(recap.captions[place])))));
  $("recap-lines").replaceChildren(...recap.lines.map((line) => make("li", "", ...withRedSuits(line))));
  $("recap").hidden = false;
  clearTimeout(recapTimer);
  recapTimer = setTimeout(() => steadily(hideRecap), RECAP_MILLISECONDS);
}

// A bar runs out while the bots wait for this player to draw or step in.
export function drawTimeLeft(seconds) {
  const bar = $("time-left");
  for (const each of bar.getAnimations()) each.cancel();
  bar.hidden = !seconds;
  if (!seconds) return;
  bar.setAttribute("aria-label", word("seconds_left", number(Math.ceil(seconds))));
  bar.animate({ scale: ["1 1", "0 1"] }, seconds * 1000).onfinish = () => (bar.hidden = true);
}

$("recap-done").onclick = hideRecap;
$("missed").onclick = () => {
  for (const line of $("log").querySelectorAll(".missed")) line.classList.add("read");
  localStorage.removeItem(unreadName);
  $("missed").hidden = true;
};
