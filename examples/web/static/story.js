// What has happened: the last move, the whole log, and a pause on each setback.
import { $, face, make } from "./dom.js";
import { number, word } from "./words.js";

const RECAP_MILLISECONDS = 7000;
let lastPly = null;
let recapPly = null;
let recapTimer;

const seenName = (id) => `seen:${id}`;

function addLines(id, lines, isWatched) {
  const seen = Number(localStorage.getItem(seenName(id)) ?? Infinity);
  for (const [ply, text] of lines) $("log").prepend(make("li", ply > seen && !isWatched ? "missed" : "", text));
  if (lines.length) $("latest").textContent = latestOf(lines);
  if (!document.hidden) localStorage.setItem(seenName(id), lastPly);
  const missed = $("log").querySelectorAll(".missed:not(.read)").length;
  $("missed").hidden = !missed;
  $("missed").textContent = word("missed", number(missed));
}

function latestOf(lines) {
  const texts = lines.filter(([ply]) => ply === lines.at(-1)[0]).map(([, text]) => text);
  // The recap tells what lies between.
  return (texts.length > 3 ? [texts[0], texts.at(-1)] : texts).join(" ");
}

export function noteHistory(id, { lines, ply }) {
  lastPly = ply ?? -1;
  $("log").replaceChildren();
  if (ply !== null) addLines(id, lines, false);
}

// Tells whether the log is still whole: a slow connection can miss a picture.
export function noteNews(id, { view, news }) {
  if (lastPly === null || view.ply === lastPly) return true;
  if (view.ply !== lastPly + 1) return false;
  lastPly = view.ply;
  addLines(id, news.map((text) => [view.ply, text]), !document.hidden);
  return true;
}

export function hideRecap() {
  $("recap").hidden = true;
}

export function drawRecap(table) {
  const { view, recap } = table;
  if (!recap?.lines.length || (view.ply === recapPly && $("recap").hidden)) return;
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
  $("missed").hidden = true;
};
