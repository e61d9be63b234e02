// "Change the rules": a field for whatever the server lists. It knows no option by name.
import { $, make } from "./dom.js";
import { number, readNumber } from "./words.js";

const SHORT_LABEL = 26;
const controls = new Map();

function controlFor({ choices, value, minimum }) {
  if (choices.length) {
    const select = make("select", "", ...choices.map(([each, label]) => new Option(label, each)));
    select.value = value;
    return [select, () => select.value];
  }
  const input = make("input", "");
  if (typeof value === "boolean") return [Object.assign(input, { type: "checkbox", checked: value }), () => input.checked];
  Object.assign(input, { value: number(value), inputMode: minimum < 0 ? "text" : "numeric" });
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
  return make("label", "setting", make("bdi", "", field.title), control, small);
}

// Only a menu whose choices have changed is made anew, so that typing is not disturbed.
export function drawSettings({ options, cards }, isFresh, onChange) {
  const rowOf = (field) => {
    const old = controls.get(field.key);
    const isAlike = old && String(old.field.choices.toSorted()) === String(field.choices.toSorted());
    return isAlike ? old.control.parentElement : row(field, onChange);
  };
  if (isFresh) controls.clear();
  for (const [id, fields] of [
    ["common", options.filter((option) => option.is_common)],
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
  return text.replace(/[a-z_]+(\.[^\s:\u2069]+)?/, (key) => controls.get(key)?.field.title ?? key);
}

export function markFault(key) {
  for (const [each, { control }] of controls) control.setAttribute("aria-invalid", each === key);
  if (controls.get(key)?.control.closest("#uncommon")) $("uncommon").parentElement.open = true;
}
