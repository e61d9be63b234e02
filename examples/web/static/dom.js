// Making elements. Strings become text nodes, so a name can never be markup.
export const $ = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(className, action, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.onclick = action;
  return element;
}

export function labelled(element, label) {
  element.setAttribute("aria-label", label);
  if (element.tagName !== "BUTTON" && !element.hasAttribute("role")) element.setAttribute("role", "img");
  return element;
}

// The library draws each card, and escapes its name.
export function face({ faces }, card) {
  return new DOMParser().parseFromString(faces[card], "image/svg+xml").documentElement;
}

// Gives a text with its hearts and diamonds in red, each with any rank before it.
export const withRedSuits = (text) =>
  text.split(/((?:\p{Nd}+|[AJQK])?[♥♦])/u).map((part, index) => (index % 2 ? make("span", "red", part) : part));

export async function copyFrom(field, trigger, done) {
  field.select();
  // The clipboard is only there over HTTPS, and a family's server seldom has that.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  trigger.textContent = done;
}
