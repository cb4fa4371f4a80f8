// What a control calls itself.

const MAX_ROW_TEXT = 400;
const WIDGETS = "button, input, select, textarea, [role='button']";
const ICON_WORDS = `add archive attach back bookmark calendar cancel close collapse comment copy delete download edit expand
  favorite filter flag heart help hide like lock menu more next notification pin previous print refresh remove rename reply save
  search send settings share sort star trash undo upload vote`;
const ICONS = new RegExp(`\\b(un)?(${ICON_WORDS.split(/\s+/).join("|")})(?=s?\\b)`);

const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);
const isCount = (text) => /^[\d.,+]*$/.test(text);
const oneLine = (text) => (text ?? "").replace(/\s+/g, " ").trim();
const shortened = (text, limit) => (text.length > limit ? `${text.slice(0, limit - 1).toWellFormed()}\u2026` : text);

// The pieces of shown text under a node. `skips` leaves elements out.
function piecesOf(top, skips) {
  const pieces = [];
  let room = MAX_ROW_TEXT;
  const add = (text) => (text = oneLine(text)) && pieces.push(text) && (room -= text.length);
  (function read(node) {
    if (isText(node)) return add(node.data);
    if (!isElement(node) || UNREAD.has(node.localName) || node.localName === "textarea") return;
    if (node !== top) {
      const { display, visibility, opacity } = styleOf(node);
      const hidden =
        display === "none" || opacity === "0" || (visibility !== "visible" && styleOf(top).visibility === "visible");
      if (hidden || isTrue(node, "aria-hidden") || skips?.(node)) return;
      if (add(node.getAttribute("aria-label") ?? node.getAttribute("alt"))) return;
    }
    for (const child of childrenOf(node)) if (room > 0) read(child);
  })(top);
  return pieces;
}

const kindOf = (element) =>
  CSS.escape(element.localName) + (element.classList.length ? `.${CSS.escape(element.classList[0])}` : "");

// The other entries of a control's menu or toolbar, which say nothing about it.
const arePeers = (one, other) =>
  one.parentNode === other.parentNode && kindOf(one) === kindOf(other) && !/^(div|span)$/.test(kindOf(one));

const wordsOf = (node, skips) => piecesOf(node, skips).filter(hasWords).join(" ");
const wordsBesideWidgets = remembered((node) => wordsOf(node, (each) => each.matches(WIDGETS)));

// Without icons or the control `except`, and without buttons unless they are all that it says.
function proseOf(node, except) {
  const isExcepted = (each) => except && (each === except || arePeers(each, except));
  const hasOwnWords = except && !except.matches(WIDGETS) && hasWords(except.textContent);
  const prose = hasOwnWords
    ? wordsOf(node, (each) => isExcepted(each) || each.matches(WIDGETS))
    : wordsBesideWidgets(node);
  return prose || wordsOf(node, isExcepted);
}

function tooltipOf(element) {
  const named = (each) =>
    each.getAttribute("title") || [...each.attributes].find(({ name }) => /-(tooltip|tip|title)$/.test(name))?.value;
  return named(element) || element.querySelector("[title]")?.getAttribute("title");
}

// An icon's markup often says what it depicts.
function iconOf(element) {
  const parts = [element.querySelector("use"), element.firstElementChild, element];
  const values = parts.flatMap((part) => Array.from(part?.attributes ?? [], ({ value }) => value.slice(0, 200)));
  return (
    values
      .join(" ")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(ICONS)?.[0] ?? ""
  );
}

// In the agent's order of sources, except that a tooltip beats a bare symbol. Empty if the control has no name.
function nameOf({ element, field, guessed }) {
  const textOf = (others) =>
    oneLine([...others].map((other) => (other ? piecesOf(other, (each) => each === field).join(" ") : "")).join(" "));
  const referred = field
    .getAttribute("aria-labelledby")
    ?.split(/\s+/)
    .map((id) => field.getRootNode().getElementById(id));
  const stated =
    textOf(referred ?? []) ||
    field.getAttribute("aria-label") ||
    textOf(field.labels ?? []) ||
    (field.localName === "input" && /^(button|submit|reset)$/.test(field.type) && field.value) ||
    field.getAttribute("alt");
  if (stated) return oneLine(stated);
  const own = element.isContentEditable ? "" : (guessed && proseOf(element)) || textOf([element]);
  return hasWords(own) ? own : oneLine(tooltipOf(element)) || own;
}
