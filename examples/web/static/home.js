// The form that makes a table.
import { $ } from "./dom.js";
import { lang, readNumber, number, showError, word } from "./words.js";

const PASTED = "";
const form = $("new-table");
const { preset, rules, size, name } = form.elements;
let presets = [];
let previews = 0;

async function ask(path, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return response?.ok ? { answer } : { error: answer ?? { code: "offline" } };
}

const chosen = () => (preset.value === PASTED ? { rules: rules.value } : { preset: preset.value });

async function preview() {
  const isPasted = preset.value === PASTED;
  const mine = ++previews;
  $("paste").hidden = !isPasted;
  $("summary").textContent = presets.find((each) => each.name === preset.value)?.summary ?? "";
  const { answer, error } = await ask("/api/sheet", { ...chosen(), lang });
  if (mine !== previews) return;
  $("fault").textContent = error ? (error.detail ?? word(error.code)) : answer.cautions.join("\n");
  $("preview").textContent = answer?.sheet ?? "";
  if (isPasted) $("preview").parentElement.open = true;
}

async function makeTable(event) {
  event.preventDefault();
  const players = readNumber(size.value);
  if (!(players >= 2 && players <= 12)) return showError({ code: "bad_size" });
  const { answer, error } = await ask("/api/tables", { ...chosen(), name: name.value, size: players });
  if (error) return showError(error);
  localStorage.setItem(`key:${answer.id}`, answer.key);
  location.assign(`/t/${answer.id}`);
}

export async function showHome() {
  const { answer, error } = await ask(`/api/rules?lang=${lang}`);
  showError(error);
  if (error) return setTimeout(showHome, 2000);
  const selected = Math.max(preset.selectedIndex, 0);
  presets = answer;
  preset.replaceChildren(...presets.map((each) => new Option(each.title, each.name)), new Option(word("own_rules"), PASTED));
  preset.selectedIndex = selected;
  size.value = number(readNumber(size.value) || 4);
  form.hidden = false;
  preview();
}

preset.onchange = rules.oninput = preview;
form.onsubmit = makeTable;
