// The form that makes a table.
import { $ } from "./dom.js";
import { drawSettings, goToFirstFault, showFaults, titleOf, withTitle } from "./settings.js";
import { errorText, lang, readNumber, number, showError, word } from "./words.js";

const PASTED = "";
const form = $("new-table");
const { preset, rules, size, name, hints } = form.elements;
let presets = [];
let previews = 0;
let latestPreview;
// Changes to a preset stay when another is picked. Those to a file go when the file changes.
const changesTo = { preset: {}, file: {} };
let unused = []; // The changes to cards that these rules do not have.
let dropped = []; // Ticked rules that the server no longer has.
let lastUsed = null;
let isFresh = true; // The fields do not yet show the preset or the file.
let file = "";

async function ask(path, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return response?.ok ? { answer } : { error: answer ?? { code: "offline" } };
}

const isPasted = () => preset.value === PASTED;
const source = () => (isPasted() ? "file" : "preset");
const changes = () => changesTo[source()];
const inForce = () => Object.fromEntries(Object.entries(changes()).filter(([key]) => !unused.includes(key)));
const chosen = () => ({ ...(isPasted() ? { rules: rules.value } : { preset: preset.value }), changes: changes(), hints: hints.checked });
const isChanged = () => Object.keys(changes()).length > 0;
const worded = (text) => withTitle(text, !isPasted() || isChanged());
const listed = (key, items) => (items.length ? [word(key, new Intl.ListFormat(lang).format(items))] : []);
// A fault belongs to a field that was set on this form, and not to one that a change or a file has upset.
const asFault = ({ key, ...error }) =>
  ({ key, text: worded(errorText(error)), field: key === "size" || (key in changes() && titleOf(key)) ? key : undefined });
const titleOfChange = (key) => (key === "referee" ? word("house_rules") : (titleOf(key) ?? key.split(".").at(-1)));

function change(key, value, control) {
  if (value === undefined) delete changes()[key];
  else changes()[key] = value;
  dropped = [];
  preview(control);
}

function redrawAll(control) {
  isFresh = true;
  preview(control);
}

function drawSummary() {
  const summary = presets.find((each) => each.name === preset.value)?.summary ?? "";
  $("summary").textContent = [summary, ...listed("changed", Object.keys(inForce()).map(titleOfChange))].join(" ").trim();
}

function dropMissingRules({ dropped: names, referees }) {
  if (!names.length) return;
  dropped = names.map((name) => name.replace(/^own:/, ""));
  changes().referee = changes().referee.filter((name) => !names.includes(name));
  if (referees.every(({ value, usual }) => value === usual)) delete changes().referee;
}

function preview(control = lastUsed) {
  lastUsed = control;
  latestPreview = drawPreview();
}

async function drawPreview() {
  const mine = ++previews;
  showError(null);
  $("paste").hidden = !isPasted();
  $("explain").hidden = Boolean(rules.value);
  const asked = { ...chosen(), lang, size: readNumber(size.value) || 0 };
  const { answer, error } = await ask("/api/sheet", asked);
  // A change that is at fault is still shown, in a field of the rules without it.
  const fields = answer ?? (isFresh && isChanged() ? (await ask("/api/sheet", { ...asked, changes: {} })).answer : null);
  if (mine !== previews) return;
  if (answer) {
    unused = answer.unused;
    dropMissingRules(answer);
  }
  if (fields) {
    drawSettings(fields, isFresh, changes(), change);
    isFresh = false;
    $("allow-hints").hidden = !fields.allows_hints;
  }
  if (answer) localStorage.rules = JSON.stringify(chosen());
  if (answer && !isPasted()) file = answer.file;
  const isOffline = error?.code === "offline";
  if (isOffline) setTimeout(() => mine === previews && preview(), 1000);
  // With no answer, the form may show rules that the table would not have.
  $("make").disabled = isOffline;
  const faults = (error ? (error.faults ?? [error]) : answer.refusal ? [answer.refusal] : []).map(asFault);
  const cautions = (answer?.cautions ?? []).filter((text) => text !== answer.refusal?.text).map(worded);
  const notes = [...cautions, ...listed("dropped", dropped), ...listed("unused", error ? [] : unused.map(titleOfChange))];
  showFaults([...faults, ...notes.map((text) => ({ text }))], lastUsed);
  drawSummary();
  $("preview").textContent = answer?.sheet ?? "";
  if (isPasted()) $("preview").parentElement.open = true;
}

async function makeTable(event) {
  event.preventDefault();
  const players = readNumber(size.value);
  if (isPasted() && !rules.value.trim()) {
    rules.focus();
    return showError({ code: "no_file" });
  }
  $("make").disabled = true;
  await latestPreview;
  $("make").disabled = true;
  const { answer, error } = await ask("/api/tables", { ...chosen(), changes: inForce(), lang, name: name.value, size: players || 0 });
  if (error) {
    $("make").disabled = false;
    goToFirstFault();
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
  [changesTo[source()], isFresh] = [last.changes ?? {}, true];
  if (isChanged()) $("settings").open = true;
  size.value = number(readNumber(size.value) || 4);
  $("back").href = `/t/${localStorage.table}`;
  $("back").hidden = !localStorage.table;
  form.hidden = false;
  preview(preset);
}

preset.onchange = () => redrawAll(preset);
rules.oninput = () => {
  changesTo.file = {};
  redrawAll(rules);
};
$("explain").onclick = async () => {
  // The file explains each of its lines, so it can be changed with no manual.
  rules.value = file || (await ask("/api/sheet", { preset: presets[0].name, lang })).answer?.file || "";
  changesTo.file = {};
  redrawAll(rules);
};
size.oninput = () => preview(size);
// Enter is for finishing a field. Only in the last does it make the table.
form.onkeydown = (event) => {
  if (event.key === "Enter" && event.target.matches("input") && event.target !== size) event.preventDefault();
};
hints.onchange = () => preview(null);
$("undo").onclick = () => {
  changesTo[source()] = {};
  redrawAll(null);
};
$("settings").ontoggle = () => $("settings").open && ($("preview").parentElement.open = true);
form.onsubmit = makeTable;
// The browser's Back button can bring the page back just as it was left.
addEventListener("pageshow", () => ($("make").disabled = false));
