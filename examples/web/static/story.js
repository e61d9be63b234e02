// What has happened: the last move, the whole log, and a pause on each setback.
import { $, face, make } from "./dom.js";
import { number, word } from "./words.js";

const RECAP_MILLISECONDS = 7000;
let lastPly = null;
let recapPly = null;
let recapTimer;
let afterRecap;
let sayReady;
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
  for (const [ply, text] of lines) $("log").prepend(make("li", isMissed(ply) ? "missed" : "", text));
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
  $("latest").textContent = latest;
  if (lastPly === null || view.ply === lastPly) return true;
  if (view.ply !== lastPly + 1) return false;
  lastPly = view.ply;
  addLines(id, news.map((text) => [view.ply, text]), !document.hidden);
  return true;
}

export const isRecapShown = () => !$("recap").hidden;
export const isPaused = () => isRecapShown() || isHeld;
export const whenRecapEnds = (action) => (afterRecap = action);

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
  const { view, recap } = table;
  [isHeld, sayReady] = [table.is_paused, whenReady];
  // The game has moved on, so the panel would be stale.
  if (!isHeld && view?.ply !== recapPly) $("recap").hidden = true;
  if (!recap?.lines.length) return;
  if (view.ply === recapPly && $("recap").hidden) return isHeld && sayReady();
  recapPly = view.ply;
  $("recap-cards").replaceChildren(...recap.cards.map((card) => face(table, card)));
  $("recap-lines").replaceChildren(...recap.lines.map((line) => make("li", "", line)));
  $("recap").hidden = false;
  clearTimeout(recapTimer);
  recapTimer = setTimeout(hideRecap, RECAP_MILLISECONDS);
}

$("recap-done").onclick = hideRecap;
$("missed").onclick = () => {
  for (const line of $("log").querySelectorAll(".missed")) line.classList.add("read");
  localStorage.removeItem(unreadName);
  $("missed").hidden = true;
};
