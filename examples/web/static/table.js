// A table's page: what the server sends, and what the buttons ask of it.
import { $, copyFrom } from "./dom.js";
import { drawFelt, notePresence } from "./felt.js";
import { once, steadily } from "./guard.js";
import { drawHand, setOnline } from "./hand.js";
import { awaitHint, forgetHint, noteHint } from "./hints.js";
import { showHome } from "./home.js";
import * as line from "./line.js";
import { drawRecap, drawTimeLeft, endPause, noteHistory, noteNews } from "./story.js";
import { errorText, lang, showError, showWords, switchLanguage, word } from "./words.js";

const tableId = location.pathname.match(/^\/t\/([\w-]+)/)?.[1];
const keyName = (id) => `key:${id}`;
const leftMark = `left:${tableId}`; // Stored, as the page may close before the server answers.
const key = () => localStorage.getItem(keyName(tableId)) ?? "";
const underWay = new Set();
let table;
let nextId;

// On a slow link, a second tap can come long after the first and still before its answer.
async function send(message) {
  const text = JSON.stringify(message);
  if (underWay.has(text)) return;
  showError(null);
  underWay.add(text);
  if (!(await line.send(message))) showError({ code: "not_sent" });
  underWay.delete(text);
}

// A rematch takes the keys of the game before it, so one of those may open a seat here.
const MOST_KEYS = 80;
const otherKeys = () => [keyName(localStorage.table), ...Object.keys(localStorage)]
  .filter((name) => name.startsWith("key:") && localStorage[name]).map((name) => localStorage[name]).slice(0, MOST_KEYS);
const hello = () => line.send({ type: "hello", key: key(), lang, pauses: true, keys: key() ? [] : otherKeys() });
const play = (move) => send({ type: "move", move, ply: table.view.ply });

const forgetTable = () => localStorage.table === tableId && localStorage.removeItem("table");

function showNoTable(error = { code: "no_table" }) {
  forgetTable();
  $("lost").firstElementChild.dataset.word = error.code;
  $("lost").firstElementChild.textContent = errorText(error);
  $("room").hidden = true;
  $("lost").hidden = false;
}

function drawAgain() {
  const isSeated = table.seat !== null;
  $("again").hidden = !(table.view?.is_over && ((isSeated && !table.fault) || nextId));
  $("again").textContent = word(!nextId ? "again" : isSeated ? "join_next" : "watch_next");
}

async function playAgain() {
  if (!nextId) await send({ type: "rematch" });
  if (nextId) location.assign(`/t/${nextId}`);
}

const HANDLERS = {
  table(message) {
    // A failed rule stays in view, as a bot's next move would take it away unread.
    if ($("error").dataset.code !== "rule_failed") showError(null);
    table = message;
    if (table.seat === null) forgetTable();
    else localStorage.table = tableId;
    drawTimeLeft(table.time_left);
    drawFelt(table, send);
    $("freed").hidden = table.seat !== null || !key() || leftMark in localStorage;
    drawAgain();
    drawRecap(table, () => line.send({ type: "go_on" }));
    drawHand(table, play);
    setOnline(true);
    if (table.view && !noteNews(tableId, table)) hello();
  },
  history: (message) => noteHistory(tableId, message),
  presence: notePresence,
  hint: noteHint,
  go_on({ time_left }) {
    drawTimeLeft(time_left);
    endPause();
  },
  rules({ title, summary, sheet, file }) {
    showError(null); // The server may have been started again, with a failed rule mended.
    $("rules-title").textContent = title ?? word("house_rules");
    $("sheet").textContent = [summary, sheet].filter(Boolean).join("\n\n");
    $("file").value = file;
  },
  seated(message) {
    localStorage.removeItem(leftMark);
    localStorage.setItem(keyName(tableId), message.key);
  },
  rematch({ id }) {
    nextId = id;
    if (key()) localStorage.setItem(keyName(id), key());
    if (table) drawAgain();
  },
  error(message) {
    forgetHint({ unlessGiven: true });
    if (!["no_table", "damaged"].includes(message.code)) return showError(message);
    line.hangUp();
    $("offline").hidden = true;
    showNoTable(message);
  },
};

$("language").onclick = () => {
  switchLanguage();
  forgetHint();
  if (tableId) hello();
  else if (location.pathname === "/") showHome();
};
$("sit").onsubmit = (event) => {
  event.preventDefault();
  once(() => send({ type: "sit", name: new FormData(event.target).get("name"), key: key() }))();
};
$("add-bot").onclick = once(() => send({ type: "add_bot", level: $("level").value }));
$("leave").onclick = once(() => {
  localStorage.setItem(leftMark, "");
  return send({ type: "leave" });
});
$("hint").onclick = () => {
  awaitHint();
  send({ type: "hint" });
};
$("again").onclick = playAgain;
$("forfeit").onclick = () => confirm(word("confirm_forfeit")) && play({ type: "forfeit", seat: table.seat });
$("rules-title").onclick = () => ($("rules").open = true);
$("link").value = location.origin + location.pathname;
$("copy").onclick = () => copyFrom($("link"), $("copy"), word("copied"));
$("copy-rules").onclick = () => copyFrom($("file"), $("copy-rules"), word("copied"));
$("reuse").onclick = () => (localStorage.rules = JSON.stringify({ rules: $("file").value, hints: table.has_hints }));
// Another tab of this browser has taken a seat.
addEventListener("storage", (event) => event.key === keyName(tableId) && hello());
// Whoever types is mending what the error was about.
addEventListener("input", () => showError(null));

function onDrop() {
  forgetHint({ unlessGiven: true });
  drawTimeLeft(null);
  setOnline(false);
}

showWords();
if (tableId) {
  const onMessage = (message) => steadily(() => HANDLERS[message.type]?.(message));
  line.connect(`/ws/${tableId}`, { onOpen: hello, onMessage, onDrop });
} else if (location.pathname === "/") showHome();
else showNoTable();
