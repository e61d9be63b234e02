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

// The second tap of a double tap comes within this many milliseconds.
export const DOUBLE_TAP = 500;

let lastTap = -Infinity;

// Makes an action ignore a second tap, even if the first has put a new button there.
export function once(action) {
  return () => {
    if (performance.now() - lastTap < DOUBLE_TAP) return;
    lastTap = performance.now();
    action();
  };
}

// After a tap, a shield lies under the finger, so a second tap hits nothing that came since.
let shieldTimer;
addEventListener("click", ({ target, clientX, clientY, detail }) => {
  if (!detail || !target.closest("#room button")) return;
  Object.assign($("shield").style, { left: `${clientX}px`, top: `${clientY}px` });
  $("shield").hidden = false;
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => ($("shield").hidden = true), DOUBLE_TAP);
}, true);

// Fills a group of buttons. If they are not the ones that it had, they take no tap at first.
export function fill(group, buttons, kind = buttons.map((each) => each.textContent).join()) {
  if (group.dataset.kind !== kind) {
    group.dataset.kind = kind;
    group.classList.add("arriving");
    clearTimeout(group.timer);
    group.timer = setTimeout(() => group.classList.remove("arriving"), DOUBLE_TAP * 0.6);
  }
  group.replaceChildren(...buttons);
}

export async function copyFrom(field, trigger, done) {
  field.select();
  // The clipboard is only there over HTTPS, and a family's server seldom has that.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  trigger.textContent = done;
}
