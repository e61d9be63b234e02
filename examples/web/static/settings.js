// "Change the rules": a field for whatever the server lists. It knows no option by name.
import { $, make } from "./dom.js";
import { digits, number, readNumber } from "./words.js";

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
    onChange(field.key, control.tagName === "SELECT" && !read() ? undefined : read());
  };
  controls.set(field.key, { control, field });
  return make("label", "setting", make("bdi", "", digits(field.title)), control, small);
}

// Only a menu whose choices have changed is made anew, so that typing is not disturbed.
export function drawSettings({ options, cards, referees }, isFresh, changes, onChange) {
  const boxes = referees.map((rule) => ({
    ...rule, key: `referee.${rule.name.replace(/^own:/, "")}${rule.name.includes(":") ? ".own" : ""}`, choices: [],
    value: changes.referee?.includes(rule.name) ?? rule.value,
  }));
  const onTick = () => onChange("referee", boxes.filter(({ key }) => controls.get(key).control.checked).map(({ name }) => name));
  const rowOf = (field) => {
    const old = controls.get(field.key);
    const isAlike = old && String(old.field.choices.toSorted()) === String(field.choices.toSorted());
    if (!isAlike) return row({ ...field, value: changes[field.key] ?? field.value }, boxes.includes(field) ? onTick : onChange);
    // A change to one field can move another, as a new limit moves the king.
    if (old.control.tagName === "SELECT" && !(field.key in changes)) old.control.value = field.value;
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

// The library names a place as a rule file does. On the form, it has a title.
export function withTitle(text) {
  return digits(text.replace(PLACE, (key) => titleOf(key) ?? key));
}

const PLACE = /[a-z_]+(\.[^\s:\u2069]+)?/;
const fieldAt = (key) => controls.get(key) ?? controls.get(`${key}.own`);
export const titleOf = (key) => fieldAt(key) && digits(fieldAt(key).field.title);

// Puts what is wrong just under the field that it is about.
export function showFaults(texts, faultyKey, isAboutFields) {
  for (const [each, { control }] of controls) control.setAttribute("aria-invalid", each === faultyKey);
  const control = isAboutFields && fieldAt(faultyKey ?? texts[0]?.match(PLACE)?.[0])?.control;
  if (faultyKey && control && control.closest("#uncommon")) $("uncommon").parentElement.open = true;
  const isSeen = control && !control.closest("details:not([open])");
  (isSeen ? control.parentElement : $("faults")).append(fault);
  fault.textContent = texts.map((text) => (isAboutFields ? withTitle(text) : text)).join("\n");
}
