// One walk over the page, which finds its controls and its text.

const NEAREST_ROLE = { menuitemcheckbox: "checkbox", treeitem: "option" };
const UNREAD = new Set(["script", "style", "noscript", "template", "head", "option", "optgroup", "datalist"]);
const TICKED = "input[type='checkbox'], input[type='radio']";
const MAX_HIDDEN_IN_A_PANE = 100;

function statedRole(element) {
  const role = element.getAttribute("role"), tag = element.localName;
  if (tag === "input" && !ROLE_OF_INPUT[element.type]) return null;
  if (role && (ROLES.includes(role) || Object.hasOwn(NEAREST_ROLE, role))) return NEAREST_ROLE[role] ?? role;
  if (tag === "input") return ROLE_OF_INPUT[element.type];
  if (tag === "a" && !element.hasAttribute("href")) return null;
  if (Object.hasOwn(ROLE_OF_TAG, tag)) return ROLE_OF_TAG[tag];
  return element.hasAttribute("contenteditable") && element.isContentEditable ? "textbox" : null;
}

function looksClickable(element, cursor, around) {
  if (element.localName === "input" || element === element.ownerDocument.body) return false;
  if (element.localName === "a") return !element.name;
  if (cursor !== around.cursor && CLICK_CURSORS.test(cursor)) return !element.isContentEditable;
  // A cursor is inherited, so a star inside a clickable row shows only by asking for the pointer again.
  if (cursor === "pointer" && (element.style.cursor || hasRule(element, "pointer"))) return true;
  if (cursor === "not-allowed") return false;
  const listens = element.onclick || element.onmousedown || (element.hasAttribute("tabindex") && element.tabIndex >= 0);
  // A large element that listens is a backdrop, a pane, or a framework's root.
  return listens ? boxOf(element).height < innerHeight / 2 : hasRule(element, "hoverPointer");
}

// Styled checkboxes hide their input, and leave the click to a label or to a neighbour.
const isTucked = (input) => boxOf(input).width <= 2 || styleOf(input).visibility !== "visible" || boxOf(input).right < -innerWidth / 2;

function inputBehind(element) {
  if (element.localName === "label") return element.control;
  return [element.firstElementChild, element.previousElementSibling].find((each) => each?.matches(TICKED) && isTucked(each));
}

// `element` takes the click, and `field` has the name and the state. `guessed` means that only its look gave it away.
function asControl(element, cursor, around) {
  const role = statedRole(element);
  if (role) {
    if (element.matches(TICKED) && isTucked(element)) return null;
    return role === "gridcell" && element.querySelector("button, [role='button']") ? null : { element, field: element, role };
  }
  const isLabel = element.localName === "label" && element.control;
  if (!isLabel && !looksClickable(element, cursor, around)) return null;
  const input = inputBehind(element);
  if (input?.matches(TICKED) && isTucked(input)) return { element, field: input, role: statedRole(input) };
  // The rest of a label only repeats its field.
  if (input || element.closest("label")?.control) return null;
  return { element, field: element, role: element.localName === "a" ? "link" : "button", guessed: true };
}

function walkPage() {
  const controls = [], texts = [], covers = [], fields = new Set();
  const fixed = document.querySelectorAll(`dialog[open], :popover-open, [style*="fixed"], ${rulesOf(document)("fixed") || "body"}`);
  const aroundFixed = new Set([...fixed, elementAt(pointIn(WINDOW))].flatMap((element) => [...lineOf(element)]));

  // `around` is what an element inherits. Its `host` is the element to hover over, if only that shows this one.
  function visit(element, around) {
    const box = boxOf(element), drawn = box.width > 0 || box.height > 0;
    if (!around.unlaid && (drawn ? !touch(box, around.reach) : around.far)) {
      // A row far out of reach holds nothing, unless that is fixed. A larger or nearer element may overflow into view.
      const isRemote = box.top > around.reach.bottom + innerHeight || box.bottom < around.reach.top - innerHeight;
      if (isRemote && box.height > 0 && box.height < innerHeight / 2 && !aroundFixed.has(element)) return;
      const far = around.far ? around : { ...around, far: true };
      if (element.shadowRoot || element.localName === "slot") for (const child of childrenOf(element)) child.nodeType === 1 && visit(child, far);
      else for (let child = element.firstElementChild; child; child = child.nextElementSibling) visit(child, far);
      return;
    }
    if (UNREAD.has(element.localName) || element.inert || !element.style) return;
    if (around.far && (!element.checkVisibility({ opacityProperty: true }) || element.closest("[inert], [aria-hidden='true']"))) return;
    const style = styleOf(element), { cursor, display, visibility } = style;
    const inner = { ...around, far: false, cursor, visibility };
    if (display === "none" || (visibility !== "visible" && around.visibility === "visible") || style.opacity === "0") {
      const hider = display === "none" ? "display" : visibility !== "visible" ? "visibility" : "opacity";
      if (hasRule(element, hider)) {
        inner.host ??= [...lineOf(parentOf(element))].find((each) => hasArea(boxOf(each)));
        inner.unlaid ||= hider === "display";
        inner.revealed ||= hider === "visibility";
      } else if (hider === "display" || (hider === "opacity" && !element.matches(`${TICKED}, select`))) return;
    }
    if (!drawn && !inner.unlaid && display !== "contents" && !element.checkVisibility()) return;
    if (isTrue(element, "aria-hidden")) return;
    inner.disabled ||= isTrue(element, "aria-disabled");

    const shown = visibility === "visible" || inner.revealed;
    const control = shown && !inner.disabled && (inner.unlaid || hasArea(box)) && asControl(element, cursor, around);
    if (control && !fields.has(control.field) && !control.field.matches(":disabled")) {
      fields.add(control.field);
      controls.push((inner.control = Object.assign(control, { host: inner.host, outer: around.control })));
    }
    if (!inner.host && /fixed|absolute|sticky/.test(style.position)) covers.push({ element, box: element.matches(":modal") ? WINDOW : box });
    if (element.localName === "select" || element.localName === "textarea") return;

    const pane = !inner.unlaid && paneOf(element.contentDocument?.documentElement ?? element);
    if (pane && canScroll(pane)) {
      const { left, right, top, bottom } = reachOf(pane), { reach } = around;
      inner.reach = { left: Math.min(left, reach.left), right: Math.max(right, reach.right), top: Math.min(top, reach.top), bottom: Math.max(bottom, reach.bottom) };
    }
    const limit = inner.reach === around.reach || wholePage ? Infinity : controls.length + 3 * MAX_HIDDEN_IN_A_PANE;
    if (limit < Infinity) inner.full = () => controls.length > limit;
    for (const child of childrenOf(element)) {
      if (inner.full?.()) inner.reach = WINDOW;
      if (child.nodeType === Node.ELEMENT_NODE) visit(child, inner);
      else if (isText(child) && shown && !inner.host && child.data.trim()) texts.push([child, element]);
    }
  }

  if (document.body) visit(document.body, { reach: reachOf(paneOf(document.documentElement)), cursor: "auto", visibility: "visible" });
  return { controls, texts, covers };
}

// Asking the browser what is on top is slow, so it is asked only where a positioned element might be.
const mayBeCovered = (element, box, covers) => covers.some((cover) => touch(cover.box, box) && !holds(cover.element, element));

const isPartOf = ({ element, field }, hit) => holds(element, hit) || hit?.closest("label")?.control === field;

// A side panel can cover the end of a row, where its hidden buttons are.
function isHiddenPartCovered({ element, host }, covers) {
  const box = overlap(clipped(boxOf(element), panesAround(host)), boxOf(host));
  return hasArea(box) && mayBeCovered(element, box, covers) && !holds(host, elementAt(pointIn(box)));
}

// Those that can be clicked. `rank` is 0 for a control in sight, and counts up in each pane or among those shown on hover.
function reachable(controls, covers) {
  const counts = new Map();
  return controls.filter((control) => {
    const element = control.host ?? control.element, box = clipped((control.box = boxOf(element)), panesAround(element));
    const isPlain = () => styleOf(element).pointerEvents !== "none" && !mayBeCovered(element, box, covers);
    const inSight = hasArea(box) && (isPlain() || pointOn(element, (hit) => isPartOf({ ...control, element }, hit)));
    if (inSight && control.host && isHiddenPartCovered(control, covers)) return false;
    const group = inSight ? control.host && "hover" : styleOf(element).pointerEvents !== "none" && paneHiding(element);
    if (!inSight && !group) return false;
    control.rank = group ? counts.set(group, (counts.get(group) ?? 0) + 1).get(group) : 0;
    return wholePage || inSight || control.rank <= MAX_HIDDEN_IN_A_PANE;
  });
}

function visibleText(texts, covers) {
  let text = "";
  for (const [node, parent] of texts) {
    if (text.length > MAX_TEXT) break;
    const box = clipped(boxOf(node), panesFrom(parent));
    if (!hasArea(box)) continue;
    if (mayBeCovered(parent, box, covers) && styleOf(parent).pointerEvents !== "none") {
      const top = elementAt(pointIn(box));
      // A link stretched over its card hides nothing.
      const hides = (cover) => holds(cover.element, top) && !holds(cover.element, parent) && (cover.element !== top || !statedRole(top));
      if (covers.some(hides)) continue;
    }
    text += `${node.data.trim()}\n`;
  }
  return text.slice(0, -1).slice(0, MAX_TEXT).toWellFormed();
}
