// Talking to the server.
import { $, once } from "./dom.js";
import { drawFelt, notePresence } from "./felt.js";
import { drawHand, setOnline } from "./hand.js";
import { showHome } from "./home.js";
import { drawRecap, noteHistory, noteNews } from "./story.js";
import { lang, showError, showWords, switchLanguage, word } from "./words.js";

const tableId = location.pathname.match(/^\/t\/([\w-]+)/)?.[1];
const keyName = (id) => `key:${id}`;
const key = () => localStorage.getItem(keyName(tableId)) ?? "";
let socket;
let table;

function send(message) {
  showError(null);
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

const hello = () => send({ type: "hello", key: key(), lang });
const play = (move) => send({ type: "move", move, ply: table.view.ply });

function showNoTable() {
  $("room").hidden = true;
  $("lost").hidden = false;
}

const HANDLERS = {
  table(message) {
    table = message;
    drawFelt(table, send);
    drawHand(table, play);
    drawRecap(table);
    if (table.view && !noteNews(tableId, table)) hello();
  },
  history: (message) => noteHistory(tableId, message),
  presence: notePresence,
  rules({ title, summary, sheet }) {
    $("rules-title").textContent = title ?? word("house_rules");
    $("sheet").textContent = [summary, sheet].filter(Boolean).join("\n\n");
  },
  seated: (message) => localStorage.setItem(keyName(tableId), message.key),
  rematch({ id }) {
    if (key()) localStorage.setItem(keyName(id), key());
    location.replace(`/t/${id}`);
  },
  error(message) {
    if (message.code !== "no_table") return showError(message);
    socket.onclose = null;
    showNoTable();
  },
};

function connect() {
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/${tableId}`);
  socket.onopen = hello;
  socket.onclose = () => {
    setOnline(false);
    setTimeout(connect, 1000);
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    HANDLERS[message.type]?.(message);
    if (message.type === "table") setOnline(true);
  };
}

async function copyLink() {
  $("link").select();
  // The clipboard is only there over HTTPS, and a family's server seldom has that.
  if (navigator.clipboard) await navigator.clipboard.writeText($("link").value);
  else document.execCommand("copy");
  $("copy").textContent = word("copied");
}

$("language").onclick = () => {
  switchLanguage();
  if (tableId) hello();
  else if (location.pathname === "/") showHome();
};
$("sit").onsubmit = (event) => {
  event.preventDefault();
  once(() => send({ type: "sit", name: new FormData(event.target).get("name"), key: key() }))();
};
$("add-bot").onclick = once(() => send({ type: "add_bot" }));
$("leave").onclick = once(() => send({ type: "leave" }));
$("again").onclick = () => send({ type: "rematch" });
$("forfeit").onclick = () => confirm(word("confirm_forfeit")) && play({ type: "forfeit", seat: table.seat });
$("rules-title").onclick = () => ($("rules").open = true);
$("link").value = location.href;
$("copy").onclick = copyLink;
// Another tab of this browser has taken a seat.
addEventListener("storage", (event) => event.key === keyName(tableId) && hello());

showWords();
if (tableId) connect();
else if (location.pathname === "/") showHome();
else showNoTable();
