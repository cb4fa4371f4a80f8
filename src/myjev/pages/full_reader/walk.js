// One walk over the page finds its controls and its text. Then those that cannot be reached or seen are dropped.

const MAX_HIDDEN_IN_A_PANE = 100;

// The elements that hold a fixed one, which can be in view wherever they are.
const aroundFixed = remembered(() => {
  const selector = `dialog[open], :popover-open, [style*="fixed"], ${rulesOf(document)("fixed") || "body"}`;
  const fixed = [...document.querySelectorAll(selector), elementAt(pointIn(WINDOW))];
  return new Set(fixed.flatMap((element) => [...lineOf(element)]));
});

// A row far out of reach has nothing to show. A larger or nearer element may overflow into view.
function isRemote(element, box, reach) {
  const isFar = box.top > reach.bottom + innerHeight || box.bottom < reach.top - innerHeight;
  return isFar && box.height > 0 && box.height < innerHeight / 2 && !aroundFixed().has(element);
}

// What an element passes on to its children, or null if neither it nor they can show.
//   reach: the box in which controls count       skipped: its parent was out of reach, so its style was not read
//   host: what to hover over to show it          unlaid, revealed: hovering changes its display, or its visibility
function enter(element, around, box) {
  if (UNREAD.has(element.localName) || element.inert || !element.style || isTrue(element, "aria-hidden")) return null;
  if (around.skipped && element.closest("[inert], [aria-hidden='true']")) return null;
  if (around.skipped && !element.checkVisibility({ opacityProperty: true })) return null;
  const { cursor, display, visibility, opacity } = styleOf(element);
  const inner = { ...around, skipped: false, cursor, visibility };
  inner.disabled ||= isTrue(element, "aria-disabled");

  const turnsInvisible = visibility !== "visible" && around.visibility === "visible";
  const hider = display === "none" ? "display" : turnsInvisible ? "visibility" : opacity === "0" && "opacity";
  if (hider && hasRule(element, hider)) {
    inner.host ??= [...lineOf(parentOf(element))].find((each) => hasArea(boxOf(each)));
    inner.unlaid ||= hider === "display";
    inner.revealed ||= hider === "visibility";
  } else if (hider === "display") return null;
  // A clear checkbox or select often lies over its drawing.
  else if (hider === "opacity" && !element.matches(`${TICKED}, select`)) return null;
  if (inner.unlaid) return inner;
  if (!hasArea(box) && display !== "contents" && !element.checkVisibility()) return null;

  const pane = paneOf(element.contentDocument?.documentElement ?? element);
  if (pane && canScroll(pane)) inner.reach = enclosing(reachOf(pane), around.reach);
  return inner;
}

function walkPage() {
  const controls = [];
  const texts = [];
  const covers = [];
  const fields = new Set();

  function visit(element, around) {
    const box = boxOf(element);
    if (!around.unlaid && (box.width || box.height ? !touch(box, around.reach) : around.skipped)) {
      if (isRemote(element, box, around.reach)) return;
      const skipped = around.skipped ? around : { ...around, skipped: true };
      for (const child of childrenOf(element)) if (isElement(child)) visit(child, skipped);
      return;
    }
    const inner = enter(element, around, box);
    if (!inner) return;
    const isShown = inner.visibility === "visible" || inner.revealed;
    const control =
      isShown && !inner.disabled && (inner.unlaid || hasArea(box)) && asControl(element, inner.cursor, around);
    if (control && !fields.has(control.field) && !control.field.matches(":disabled")) {
      fields.add(control.field);
      inner.control = { ...control, host: inner.host, outer: around.control };
      controls.push(inner.control);
    }
    if (!inner.host && /fixed|absolute|sticky/.test(styleOf(element).position)) {
      covers.push({ element, box: element.matches(":modal") ? WINDOW : box });
    }
    if (element.localName === "select" || element.localName === "textarea") return;

    // A long pane has more than would be listed, so stop looking out of sight once there are plenty.
    if (inner.reach !== around.reach && !wholePage) inner.plenty = controls.length + 3 * MAX_HIDDEN_IN_A_PANE;
    for (const child of childrenOf(element)) {
      if (controls.length > inner.plenty) inner.reach = WINDOW;
      if (isElement(child)) visit(child, inner);
      else if (isText(child) && isShown && !inner.host && child.data.trim()) texts.push([child, element]);
    }
  }

  const reach = reachOf(paneOf(document.documentElement));
  if (document.body) visit(document.body, { reach, plenty: Infinity, cursor: "auto", visibility: "visible" });
  return { controls, texts, covers };
}

// Asking the browser what is on top is slow, so it is asked only where a positioned element might be.
const mayBeCovered = (element, box, covers) =>
  covers.some((cover) => touch(cover.box, box) && !holds(cover.element, element));

const isPartOf = ({ element, field }, hit) => holds(element, hit) || hit?.closest("label")?.control === field;

// A side panel can cover the end of a row, where its hidden buttons are.
function isHiddenPartCovered({ element, host }, covers) {
  const box = overlap(clipped(boxOf(element), panesAround(host)), boxOf(host));
  return hasArea(box) && mayBeCovered(element, box, covers) && !holds(host, elementAt(pointIn(box)));
}

// Those that can be clicked. `rank` is 0 in sight, and counts up in each pane and among those shown on hover.
function reachable(controls, covers) {
  const counts = new Map();
  return controls.filter((control) => {
    const element = control.host ?? control.element,
      box = clipped((control.box = boxOf(element)), panesAround(element));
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
      const hides = (cover) =>
        holds(cover.element, top) && !holds(cover.element, parent) && (cover.element !== top || !statedRole(top));
      if (covers.some(hides)) continue;
    }
    text += `${node.data.trim()}\n`;
  }
  return text.slice(0, -1).slice(0, MAX_TEXT).toWellFormed();
}
