// No tap or key acts on something other than what was there to see.
import { $, make } from "./dom.js";

// In milliseconds: the gap in a double tap, and how long a hand takes to follow the eye.
export const DOUBLE_TAP = 500;
const TOO_LATE = 1000;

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
export function fill(group, buttons) {
  const kind = buttons.filter(isLive).map(meaning).join();
  if (group.dataset.kind !== kind) {
    group.dataset.kind = kind;
    group.classList.add("arriving");
    clearTimeout(group.timer);
    group.timer = setTimeout(() => group.classList.remove("arriving"), DOUBLE_TAP * 0.6);
  }
  group.replaceChildren(...buttons);
}

export const isLive = (control) => !control.matches(":disabled, [aria-disabled=true]");
// Buttons are made anew at each redraw, so they are known by what they do.
// One with an id keeps its meaning, as "Play again" does when it becomes "Join the next game".
const meaning = (control) => control.id || (control.getAttribute("aria-label") ?? control.textContent);
const liveButtons = () => [...$("controls").querySelectorAll("button")].filter((each) => isLive(each) && each.offsetParent);
const covers = ({ left, right, top, bottom }, x, y) => left <= x && x <= right && top <= y && y <= bottom;

// Makes a change that the reader did not ask for. Where a button has gone, a late tap hits nothing.
export function steadily(change) {
  const places = () => liveButtons().map((each) => [meaning(each), each.getBoundingClientRect()]);
  const before = places();
  change();
  const after = places();
  for (const [name, { x, y, width, height }] of before) {
    if (after.some(([other, box]) => other === name && covers(box, x + width / 2, y + height / 2))) continue;
    const ghost = make("div", "ghost");
    Object.assign(ghost.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    document.body.append(ghost);
    setTimeout(() => ghost.remove(), TOO_LATE);
  }
}

let focused = null; // The meaning of the control that last had the focus.
let focusTimer;
const holdKeys = (isHeld) => document.body.classList.toggle("keys-held", isHeld);
addEventListener("focusin", ({ target }) => (focused = meaning(target)));

// Gives the focus back to its button after a redraw. If it must go elsewhere, Enter waits a moment.
export function keepFocus(fallback) {
  moveFocus(liveButtons().find((each) => meaning(each) === focused) ?? fallback);
}

export function moveFocus(control) {
  if (meaning(control) !== focused) {
    holdKeys(true);
    clearTimeout(focusTimer);
    focusTimer = setTimeout(() => holdKeys(false), TOO_LATE);
  }
  control.focus({ preventScroll: true });
}

addEventListener("keydown", (event) => {
  if (event.key === "Tab") holdKeys(false);
  if (event.repeat && event.key === "Enter") event.preventDefault();
}, true);
addEventListener("click", (event) => {
  const isByKey = event.isTrusted && !event.detail && event.target === document.activeElement;
  if (isByKey && document.body.classList.contains("keys-held")) event.stopPropagation();
}, true);
