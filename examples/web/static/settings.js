// "Change the rules": a field for whatever the server lists. It knows no option by name.
import { $, make } from "./dom.js";
import { digits, number, readNumber, word } from "./words.js";

const SHORT_LABEL = 26;
const controls = new Map();
const fault = $("fault");

function controlFor({ choices, value, minimum }) {
  if (choices.length) {
    const select = make("select", "", ...choices.map(([each, label]) => new Option(label, each)));
    select.value = value;
    return [select, () => select.value];
  }
  const input = make("input", "");
  if (typeof value === "boolean") return [Object.assign(input, { type: "checkbox", checked: value }), () => input.checked];
  Object.assign(input, { value: typeof value === "number" ? number(value) : value, inputMode: minimum < 0 ? "text" : "numeric" });
  // What is not a number is sent as it is, for the server to say what is wrong with it.
  return [input, () => (Number.isNaN(readNumber(input.value)) ? input.value : readNumber(input.value))];
}

function row(field, onChange) {
  const [control, read] = controlFor(field);
  control.name = field.key;
  // A phone's menu cuts a long effect off, and its end is often what matters.
  const note = () => field.help ?? (control.selectedOptions[0].text.length > SHORT_LABEL ? control.selectedOptions[0].text : "");
  const small = make("small", "", note());
  control.oninput = () => {
    small.textContent = note();
    // A value that is set back is no change.
    const isUsual = read() === controls.get(field.key).field.usual || (control.tagName === "SELECT" && !read());
    onChange(field.key, isUsual ? undefined : read(), control);
  };
  controls.set(field.key, { control, field });
  return make("label", "setting", make("bdi", "", digits(field.title)), control, small);
}

// Only a menu whose choices have changed is made anew, so that typing is not disturbed.
export function drawSettings({ options, cards, referees }, isFresh, changes, onChange) {
  const boxes = referees.map((rule) => ({
    ...rule, key: `referee.${rule.name.replace(/^own:/, "")}${rule.name.includes(":") ? ".own" : ""}`, choices: [],
    title: rule.name.includes(":") ? word("own_rule", rule.title) : rule.title,
    value: changes.referee?.includes(rule.name) ?? rule.value,
  }));
  const onTick = (_key, _value, control) => {
    const ticked = boxes.filter(({ key }) => controls.get(key).control.checked);
    const isUsual = boxes.every((box) => box.usual === ticked.includes(box));
    onChange("referee", isUsual ? undefined : ticked.map(({ name }) => name), control);
  };
  const rowOf = (field) => {
    const old = controls.get(field.key);
    const isAlike = old && String(old.field.choices.toSorted()) === String(field.choices.toSorted());
    if (!isAlike) return row({ ...field, value: changes[field.key] ?? field.value }, boxes.includes(field) ? onTick : onChange);
    // A change to one field can move another, as a new limit moves the king.
    if (old.control.tagName === "SELECT" && !(field.key in changes)) old.control.value = field.value;
    old.field = field;
    return old.control.parentElement;
  };
  if (isFresh) controls.clear();
  for (const [id, fields] of [
    ["common", options.filter((option) => option.is_common)],
    ["referees", boxes],
    ["cards", cards],
    ["uncommon", options.filter((option) => !option.is_common)],
  ]) {
    const rows = fields.map(rowOf);
    for (const old of [...$(id).children]) if (!rows.includes(old)) old.remove();
    rows.forEach((each, index) => each.isConnected || $(id).insertBefore(each, $(id).children[index] ?? null));
  }
}

// The library names a place as a rule file does. On the form it has a title, or is left out.
export function withTitle(text, isAboutFields) {
  if (!isAboutFields && !text.match(PLACE)?.[2].startsWith("referee.")) return text;
  const titled = text.replace(PLACE, (whole, before, key, after) =>
    (titleOf(key) ? before + titleOf(key) + after : /:/.test(after) ? "" : whole));
  return digits(titled.replace(/\p{L}/u, (letter) => letter.toUpperCase()));
}

const PLACE = /^(\p{Cf}*)([a-z_]+(?:\.[^\s:\p{Cf}]+)?)(\p{Cf}*(?:: )?)/u;
const fieldAt = (key) => controls.get(key) ?? controls.get(`${key}.own`);
export const titleOf = (key) => fieldAt(key) && digits(fieldAt(key).field.title);

let anchors = new Map(); // For each message, the control beside which it first appeared.

// Puts each message under its own field. One with none stays under the control that brought it.
export function showFaults(faults, lastUsed) {
  for (const [name, { control }] of controls) control.setAttribute("aria-invalid", faults.some(({ key }) => key === name));
  anchors = new Map(faults.map(({ text, field }) => [text, field ?? (anchors.has(text) ? anchors.get(text) : lastUsed?.name)]));
  const texts = new Map();
  for (const [text, name] of anchors) {
    const control = $("new-table").elements[name];
    const place = control && !control.closest("details:not([open]), [hidden]") ? control.parentElement : $("faults");
    texts.set(place, [...(texts.get(place) ?? []), text]);
  }
  for (const old of document.querySelectorAll(".fault:not(#fault)")) old.remove();
  fault.textContent = "";
  [...texts].forEach(([place, lines], index) => {
    place.append(Object.assign(index ? make("p", "fault") : fault, { dir: "auto", textContent: lines.join("\n") }));
  });
}

export function goToFirstFault() {
  const isWrong = (control) => control.getAttribute("aria-invalid") === "true" && [...anchors.values()].includes(control.name);
  const first = [...$("new-table").elements].find(isWrong) ?? $("new-table").elements[anchors.values().next().value];
  for (let fold = first?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
}
