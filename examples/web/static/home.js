// The form that makes a table.
import { $ } from "./dom.js";
import { drawSettings, markFault, withTitle } from "./settings.js";
import { lang, readNumber, number, showError, word } from "./words.js";

const PASTED = "";
const form = $("new-table");
const { preset, rules, size, name, hints } = form.elements;
let presets = [];
let previews = 0;
let changes = {};
let isFresh = true; // The fields do not yet show the preset or the file.
let file = "";

async function ask(path, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return response?.ok ? { answer } : { error: answer ?? { code: "offline" } };
}

const isPasted = () => preset.value === PASTED;
const chosen = () => ({ ...(isPasted() ? { rules: rules.value } : { preset: preset.value }), changes, hints: hints.checked });
const worded = (text) => (isPasted() ? text : withTitle(text));

function change(key, value) {
  changes[key] = value;
  preview();
}

function startAfresh() {
  changes = {};
  isFresh = true;
  preview();
}

async function preview() {
  const mine = ++previews;
  const asked = chosen();
  $("paste").hidden = !isPasted();
  $("summary").textContent = presets.find((each) => each.name === preset.value)?.summary ?? "";
  const { answer, error } = await ask("/api/sheet", { ...asked, lang });
  if (mine !== previews) return;
  if (answer) {
    drawSettings(answer, isFresh, change);
    [isFresh, file, localStorage.rules] = [false, answer.file, JSON.stringify(asked)];
  }
  markFault(error?.key);
  $("fault").textContent = (error ? [error.text ?? word(error.code)] : answer.cautions).map(worded).join("\n");
  $("preview").textContent = answer?.sheet ?? "";
  if (isPasted()) $("preview").parentElement.open = true;
}

async function makeTable(event) {
  event.preventDefault();
  const players = readNumber(size.value);
  if (!(players >= 2 && players <= 12)) return showError({ code: "bad_size" });
  $("make").disabled = true;
  const { answer, error } = await ask("/api/tables", { ...chosen(), lang, name: name.value, size: players });
  if (error) {
    $("make").disabled = false;
    return showError({ ...error, text: error.text && worded(error.text) });
  }
  localStorage.setItem(`key:${answer.id}`, answer.key);
  location.assign(`/t/${answer.id}`);
}

export async function showHome() {
  const { answer, error } = await ask(`/api/rules?lang=${lang}`);
  showError(error);
  if (error) return setTimeout(showHome, 2000);
  const last = form.hidden ? JSON.parse(localStorage.rules ?? "{}") : chosen();
  presets = answer;
  preset.replaceChildren(...presets.map((each) => new Option(each.title, each.name)), new Option(word("own_rules"), PASTED));
  preset.value = "rules" in last ? PASTED : (last.preset ?? presets[0].name);
  rules.value = last.rules ?? rules.value;
  hints.checked = last.hints ?? true;
  [changes, isFresh] = [last.changes ?? {}, true];
  if (Object.keys(changes).length) $("settings").open = true;
  size.value = number(readNumber(size.value) || 4);
  $("back").href = `/t/${localStorage.table}`;
  $("back").hidden = !localStorage.table;
  form.hidden = false;
  preview();
}

preset.onchange = () => {
  // The file explains each of its lines, so it can be changed with no manual.
  if (isPasted()) rules.value ||= file;
  startAfresh();
};
rules.oninput = startAfresh;
hints.onchange = preview;
$("undo").onclick = startAfresh;
$("settings").ontoggle = () => $("settings").open && ($("preview").parentElement.open = true);
form.onsubmit = makeTable;
// The browser's Back button can bring the page back just as it was left.
addEventListener("pageshow", () => ($("make").disabled = false));
