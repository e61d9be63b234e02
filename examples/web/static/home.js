// The form that makes a table.
import { $ } from "./dom.js";
import { drawSettings, showFaults, titleOf, withTitle } from "./settings.js";
import { lang, readNumber, number, showError, word } from "./words.js";

const PASTED = "";
const form = $("new-table");
const { preset, rules, size, name, hints } = form.elements;
let presets = [];
let previews = 0;
let changes = {};
let isFresh = true; // The fields do not yet show the preset or the file.
let file = "";
let isOurs = true; // The box holds nothing that was typed on this visit.

async function ask(path, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return response?.ok ? { answer } : { error: answer ?? { code: "offline" } };
}

const isPasted = () => preset.value === PASTED;
const chosen = () => ({ ...(isPasted() ? { rules: rules.value } : { preset: preset.value }), changes, hints: hints.checked });
const isChanged = () => Object.keys(changes).length > 0;
const isAboutFields = () => !isPasted() || isChanged();
const worded = (text) => (isAboutFields() ? withTitle(text) : text);
const titleOfChange = (key) => (key === "referee" ? word("house_rules") : (titleOf(key) ?? key.split(".").at(-1)));

function change(key, value) {
  if (value === undefined) delete changes[key];
  else changes[key] = value;
  preview();
}

// The changes stay, and are laid over whatever preset or file is chosen.
function redrawAll() {
  isFresh = true;
  preview();
}

function drawSummary() {
  const titles = new Intl.ListFormat(lang).format(Object.keys(changes).map(titleOfChange));
  const summary = presets.find((each) => each.name === preset.value)?.summary ?? "";
  $("summary").textContent = isChanged() ? word("changed", titles) : summary;
}

async function preview() {
  const mine = ++previews;
  $("paste").hidden = !isPasted();
  $("explain").hidden = Boolean(rules.value);
  const asked = { ...chosen(), lang, size: readNumber(size.value) || 4 };
  const { answer, error } = await ask("/api/sheet", asked);
  // A change that is at fault is still shown, in a field of the rules without it.
  const fields = answer ?? (isFresh && isChanged() ? (await ask("/api/sheet", { ...asked, changes: {} })).answer : null);
  if (mine !== previews) return;
  const unused = (answer?.unused ?? []).map(titleOfChange);
  for (const key of answer?.unused ?? []) delete changes[key];
  if (fields) {
    drawSettings(fields, isFresh, changes, change);
    isFresh = false;
    $("allow-hints").hidden = !fields.allows_hints;
  }
  if (answer) localStorage.rules = JSON.stringify(chosen());
  if (answer && !isPasted()) file = answer.file;
  const isOffline = error?.code === "offline";
  if (isOffline) setTimeout(() => mine === previews && preview(), 1000);
  // With no answer, the form may show rules that the table would not have.
  $("make").disabled = isOffline;
  const dropped = unused.length ? [word("unused", new Intl.ListFormat(lang).format(unused))] : [];
  showFaults(error ? [error.text ?? word(error.code)] : [...answer.cautions, ...dropped], error?.key, isAboutFields());
  drawSummary();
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

preset.onchange = redrawAll;
rules.oninput = () => {
  isOurs = false;
  redrawAll();
};
// Pasted rules replace any that we put in the box, and do not land among them.
rules.onpaste = ({ clipboardData }) => isOurs && /\S\s*[=:]/.test(clipboardData.getData("text")) && rules.select();
$("explain").onclick = async () => {
  // The file explains each of its lines, so it can be changed with no manual.
  rules.value = file || (await ask("/api/sheet", { preset: presets[0].name, lang })).answer?.file || "";
  isOurs = true;
  redrawAll();
};
size.oninput = preview;
// Enter is for finishing a field. Only in the last does it make the table.
form.onkeydown = (event) => {
  if (event.key === "Enter" && event.target.matches("input") && event.target !== size) event.preventDefault();
};
hints.onchange = preview;
$("undo").onclick = () => {
  changes = {};
  redrawAll();
};
$("settings").ontoggle = () => $("settings").open && ($("preview").parentElement.open = true);
form.onsubmit = makeTable;
// The browser's Back button can bring the page back just as it was left.
addEventListener("pageshow", () => ($("make").disabled = false));
