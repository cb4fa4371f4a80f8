// What a control is called, and the text around it that tells it from its look-alikes.

const MAX_NAME = 160, MAX_CONTEXT = 80, MAX_ROW_TEXT = 400, MAX_ROW_HEIGHT = 260, CAPTION_LEVELS = 4;
const WIDGETS = "button, input, select, textarea, [role='button']";
const ICON_WORDS = `add archive attach back bookmark calendar cancel close collapse comment copy delete download edit expand
  favorite filter flag heart help hide like lock menu more next notification pin previous print refresh remove rename reply save
  search send settings share sort star trash undo upload vote`;
const ICONS = new RegExp(`\\b(un)?(${ICON_WORDS.split(/\s+/).join("|")})(?=s?\\b)`);
const HEADINGS = "h1, h2, h3, h4, h5, h6, legend, caption, summary, [role='heading']";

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
    if (node.nodeType !== Node.ELEMENT_NODE || UNREAD.has(node.localName) || node.localName === "textarea") return;
    if (node !== top) {
      const { display, visibility, opacity } = styleOf(node);
      const hidden = display === "none" || opacity === "0" || (visibility !== "visible" && styleOf(top).visibility === "visible");
      if (hidden || isTrue(node, "aria-hidden") || skips?.(node)) return;
      if (add(node.getAttribute("aria-label") ?? node.getAttribute("alt"))) return;
    }
    for (const child of childrenOf(node)) if (room > 0) read(child);
  })(top);
  return pieces;
}

const kindOf = (element) => CSS.escape(element.localName) + (element.classList.length ? `.${CSS.escape(element.classList[0])}` : "");

// The other entries of a control's menu or toolbar, which say nothing about it.
const arePeers = (one, other) => one.parentNode === other.parentNode && kindOf(one) === kindOf(other) && !/^(div|span)$/.test(kindOf(one));

const wordsOf = (node, skips) => piecesOf(node, skips).filter(hasWords).join(" ");
const wordsBesideWidgets = remembered((node) => wordsOf(node, (each) => each.matches(WIDGETS)));

// Without icons or the control `except`, and without buttons unless they are all that it says.
function proseOf(node, except) {
  const isExcepted = (each) => except && (each === except || arePeers(each, except));
  const hasOwnWords = except && !except.matches(WIDGETS) && hasWords(except.textContent);
  const prose = hasOwnWords ? wordsOf(node, (each) => isExcepted(each) || each.matches(WIDGETS)) : wordsBesideWidgets(node);
  return prose || wordsOf(node, isExcepted);
}

function tooltipOf(element) {
  const named = (each) => each.getAttribute("title") || [...each.attributes].find(({ name }) => /-(tooltip|tip|title)$/.test(name))?.value;
  return named(element) || element.querySelector("[title]")?.getAttribute("title");
}

// An icon's markup often says what it depicts.
function iconOf(element) {
  const parts = [element.querySelector("use"), element.firstElementChild, element];
  const values = parts.flatMap((part) => Array.from(part?.attributes ?? [], ({ value }) => value.slice(0, 200)));
  return values.join(" ").replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(ICONS)?.[0] ?? "";
}

// In the agent's order of sources, except that a tooltip beats a bare symbol. Empty if the control has no name.
function nameOf({ element, field, guessed }) {
  const textOf = (others) => oneLine([...others].map((other) => (other ? piecesOf(other, (each) => each === field).join(" ") : "")).join(" "));
  const referred = field.getAttribute("aria-labelledby")?.split(/\s+/).map((id) => field.getRootNode().getElementById(id));
  const stated = textOf(referred ?? []) || field.getAttribute("aria-label") || textOf(field.labels ?? [])
    || (field.localName === "input" && /^(button|submit|reset)$/.test(field.type) && field.value) || field.getAttribute("alt");
  if (stated) return oneLine(stated);
  const own = element.isContentEditable ? "" : (guessed && proseOf(element)) || textOf([element]);
  return hasWords(own) ? own : oneLine(tooltipOf(element)) || own;
}

function textBeside(node, direction) {
  for (let other = node[direction], tries = 0; other && tries < 4; other = other[direction], tries++) {
    if (other.nodeType === Node.ELEMENT_NODE && (other.matches(WIDGETS) || !other.checkVisibility())) continue;
    const text = proseOf(other);
    if (text) return text;
  }
  return "";
}

// The text of the small block that holds this control alone. Failing that, if `insists`, the text next to it.
function captionOf(control, crowds, insists) {
  const { element, field } = control;
  let node = element;
  for (let level = 0, parent; level < CAPTION_LEVELS && (parent = parentOf(node)); level++, node = parent) {
    if (crowds.get(parent) > 1 || boxOf(parent).height > MAX_ROW_HEIGHT / 2 + boxOf(element).height) {
      if (!insists) return "";
      // One of a column of checkboxes stands for its whole row.
      const column = field.matches(TICKED) ? copiesOf(control) : [];
      const row = column.length ? rowOf(element, countHeld(column)) : element;
      if (row !== element && boxOf(row).height < MAX_ROW_HEIGHT / 2 && proseOf(row, element)) return proseOf(row, element);
      const sides = field.matches(TICKED) && node === element ? ["nextSibling", "previousSibling"] : ["previousSibling", "nextSibling"];
      const text = textBeside(node, sides[0]) || textBeside(node, sides[1]);
      if (text) return text;
    } else {
      const text = insists ? proseOf(parent, element) : textBeside(node, "previousSibling");
      if (text) return text;
    }
  }
  return "";
}

function headingOver(element) {
  for (const node of lineOf(element)) {
    if (node !== element && node.getAttribute("aria-label")) return oneLine(node.getAttribute("aria-label"));
    for (let other = node.previousElementSibling; other; other = other.previousElementSibling) {
      const heading = [other, other.firstElementChild].find((each) => each?.matches(HEADINGS) && each.checkVisibility());
      if (heading) return proseOf(heading);
    }
  }
  return "";
}

// How many of these elements each ancestor holds, counted up to two.
const countHeld = remembered((elements) => {
  const counts = new Map();
  for (let each of elements) {
    for (; each && counts.get(each) !== 2; each = parentOf(each)) counts.set(each, (counts.get(each) ?? 0) + 1);
  }
  return counts;
});

// Copies of an element anywhere in its document, so that a label does not depend on which rows are in view.
const likenessOf = (element) =>
  (element.matches("select, textarea") ? "" : element.matches("[type='submit'], [type='button']") ? element.value + element.textContent : element.textContent).trim()
  + (element.getAttribute("title") ?? "") + (element.getAttribute("aria-label") ?? "");
const copiesIn = remembered((root) => remembered((selector) => Map.groupBy(root.querySelectorAll(selector), likenessOf)));
const shownAmong = remembered((elements) => elements.filter((each) => each.checkVisibility()));
function copiesOf({ element, host }) {
  const selector = kindOf(element);
  if (/^(div|span)$/.test(selector)) return [];
  const copies = copiesIn(element.getRootNode())(selector).get(likenessOf(element)) ?? [];
  return copies.length < 2 ? [] : host ? copies : shownAmong(copies);
}

// The largest block of a row's size that holds this look-alike and no other.
function rowOf(element, held) {
  let row = element;
  for (let parent; (parent = parentOf(row)) && held.get(parent) === 1; row = parent) {
    if (boxOf(parent).height > MAX_ROW_HEIGHT && proseOf(row, element) && row !== element) break;
  }
  return row;
}

function textBefore(element) {
  const nearest = [...lineOf(element)].slice(0, CAPTION_LEVELS).map((node) => textBeside(node, "previousSibling")).find(Boolean);
  return nearest ?? headingOver(element);
}

// Gives each control a `name`, a `context`, and a `label` made of both that no other control has.
function label(controls) {
  const crowds = countHeld(controls.map(({ element }) => element));
  for (const control of controls) {
    const { element, field, role, guessed } = control, name = nameOf(control), hint = oneLine(field.getAttribute("placeholder"));
    const isCaptioned = !/^(button|link)$/.test(role);
    const caption = !hasWords(name) || guessed || (role === "combobox" && !field.matches("input, select"))
      ? captionOf(control, crowds, !hasWords(name) && !hint) : "";
    // A heart beside a number is the same button in every row, whatever the number.
    control.icon = !isCaptioned && isCount(name) && (!name || element.querySelector("svg, img, i")) ? iconOf(element) : "";
    const stated = control.icon ? `${control.icon} ${name}`.trim() : name || hint;
    control.name = shortened(stated || (isCaptioned && shortened(caption, MAX_CONTEXT)) || role, MAX_NAME);
    control.context = name || hint || !isCaptioned ? caption : "";
  }
  for (const group of Map.groupBy(controls, ({ icon, name }) => icon || name).values()) {
    const copies = likenessOf(group[0].element) ? copiesOf(group[0]) : [];
    const alike = new Set([...group.map(({ element }) => element), ...copies]);
    if (alike.size === 1 && (!group[0].icon || group[0].context)) continue;
    const held = countHeld(alike);
    for (const control of group) {
      const { element } = control, row = (control.row = rowOf(element, held));
      const isInMenu = !copies.length && [element.previousElementSibling, element.nextElementSibling].some((each) => each && arePeers(each, element));
      control.context = isInMenu ? "" : (row !== element && proseOf(row, element)) || textBefore(row);
    }
  }
  const write = (control, context) => (control.label = context && context !== control.name ? `${control.name} (${context})` : control.name);
  for (const control of controls) write(control, shortened(control.context, MAX_CONTEXT));
  const ties = () => [...Map.groupBy(controls, ({ label }) => label).values()].filter((group) => group.length > 1);
  for (const group of ties()) {
    // Rows that begin alike are told apart by where they differ, and equal rows by their sections.
    const words = group.map(({ context }) => context.split(" "));
    const differs = words[0].findIndex((word, place) => words.some((other) => other[place] !== word));
    group.forEach((control, place) => {
      if (differs >= 0) return write(control, `\u2026${shortened(words[place].slice(differs).join(" "), MAX_CONTEXT)}`);
      control.context = [...new Set([(control.context ? headingOver : textBefore)(control.row ?? control.element), control.context])].filter(Boolean).join(": ");
      write(control, shortened(control.context, MAX_CONTEXT));
    });
  }
  for (const group of ties()) group.forEach((control, place) => (control.label += ` ${place + 1} of ${group.length}`));
}
