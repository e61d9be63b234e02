// Talking to the server.
import { $, draw } from "./draw.js";
import { lang, showWords, switchLanguage, word } from "./words.js";

const tableId = location.pathname.match(/^\/t\/([\w-]+)/)?.[1];
const keyName = (id) => `key:${id}`;
let socket;
let table;

function showError(error) {
  $("error").hidden = !error;
  if (error) $("error").textContent = error.text ?? word(error.code);
}

function send(message) {
  showError(null);
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

const hello = () => send({ type: "hello", key: localStorage.getItem(keyName(tableId)) ?? "", lang });
const play = (move) => send({ type: "move", move, ply: table.view.ply });

function connect() {
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/${tableId}`);
  socket.onopen = hello;
  socket.onclose = () => {
    $("offline").hidden = false;
    setTimeout(connect, 1000);
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    $("offline").hidden = true;
    if (message.type === "table") draw((table = message), play);
    if (message.type === "rules") $("sheet").textContent = message.sheet;
    if (message.type === "seated") localStorage.setItem(keyName(tableId), message.key);
    if (message.type === "error") showError(message);
    if (message.code === "no_table") socket.onclose = null;
  };
}

async function showNewTableForm() {
  const form = $("new-table");
  const presets = await (await fetch("/api/presets")).json();
  form.elements.preset.append(...presets.map((name) => new Option(name.replaceAll("_", " "), name)));
  form.hidden = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form));
    const body = JSON.stringify({ ...fields, size: Number(fields.size) });
    const response = await fetch("/api/tables", { method: "POST", body }).catch(() => null);
    if (!response?.ok) return showError((await response?.json()) ?? { code: "not_stored" });
    const { id, key } = await response.json();
    localStorage.setItem(keyName(id), key);
    location.assign(`/t/${id}`);
  };
}

$("language").onclick = () => {
  switchLanguage();
  hello();
};
$("sit").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "sit", name: new FormData(event.target).get("name") });
};
$("add-bot").onclick = () => send({ type: "add_bot" });
$("forfeit").onclick = () => confirm(word("confirm_forfeit")) && play({ type: "forfeit", seat: table.seat });
$("link").value = location.href;
$("link").onfocus = (event) => event.target.select();

showWords();
if (tableId) connect();
else showNewTableForm();
