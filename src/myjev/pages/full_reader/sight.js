// What panes clip, what the wheel scrolls, and what lies on top.

const WINDOW = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
const SPOTS = [
  [0.5, 0.5],
  [0.25, 0.5],
  [0.75, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.04, 0.5],
  [0.96, 0.5],
];
const SCROLLS = /auto|scroll/;

// The box that an element clips its content to, and how far that content scrolls. Null if it does not clip.
const paneOf = remembered((element) => {
  const owner = element.ownerDocument,
    root = owner.documentElement;
  const windowStyled = styleOf(root).overflow === "visible" && owner.body ? owner.body : root;
  const isWindow = element === root;
  if (!isWindow && (element === windowStyled || styleOf(element).overflow === "visible")) return null;
  const { overflowX, overflowY, display, overscrollBehaviorY } = styleOf(isWindow ? windowStyled : element);
  if (!isWindow && /^(inline|contents|table-row.*)$/.test(display)) return null;
  const scroller = isWindow ? (owner.scrollingElement ?? root) : element;
  const scrolls = (overflow) => SCROLLS.test(overflow) || (isWindow && overflow === "visible");
  const { left, right, top, bottom } = !isWindow ? boxOf(element) : owner === document ? WINDOW : boxOf(parentOf(root));
  const box = { left, right, top, bottom };
  if (!isWindow && overflowX === "visible") Object.assign(box, { left: -Infinity, right: Infinity });
  if (!isWindow && overflowY === "visible") Object.assign(box, { top: -Infinity, bottom: Infinity });
  const travel = scrolls(overflowY) ? scroller.scrollHeight - scroller.clientHeight : 0;
  // A pane that fills from the bottom, such as a chat, counts its position from there.
  const above = travel && scroller.scrollTop + (styleOf(element).flexDirection === "column-reverse" ? travel : 0);
  const sideways = scrolls(overflowX) && scroller.scrollWidth > scroller.clientWidth + 2;
  return { element, box, isWindow, above, below: travel - above, sideways, chains: overscrollBehaviorY === "auto" };
});

// The panes around an element, innermost first. A positioned element escapes those below its containing block.
const panesAround = remembered((element) => {
  const { position } = styleOf(element),
    root = element.ownerDocument.documentElement;
  let outer = parentOf(element);
  if (position === "fixed" && element !== root)
    return [{ ...paneOf(root), above: 0, below: 0, sideways: false }, ...panesAround(root)];
  while (
    position === "absolute" &&
    outer &&
    outer !== root &&
    styleOf(outer).position === "static" &&
    styleOf(outer).transform === "none"
  ) {
    outer = parentOf(outer);
  }
  return outer ? panesFrom(outer) : [];
});
const panesFrom = remembered((element) =>
  paneOf(element) ? [paneOf(element), ...panesAround(element)] : panesAround(element),
);

const canScroll = (pane) => pane.sideways || pane.above + pane.below > 0;
const isFixed = (element) => styleOf(element).position === "fixed";

// The panes that the agent's wheel moves.
const wheelPanes = remembered(() => {
  const under = elementAt(WHEEL) ?? document.documentElement,
    panes = panesFrom(under);
  const last = panes.findIndex((pane) => !pane.chains && pane.above + pane.below > 0);
  if (last >= 0) return panes.slice(0, last + 1);
  // The wheel also scrolls the page behind a fixed banner. Behind a dialog's backdrop, that shows nothing.
  const fixed = [...lineOf(under)].filter(isFixed);
  const fills = (element) =>
    element.matches(":modal") || (boxOf(element).height > 0.9 * innerHeight && boxOf(element).width > 0.9 * innerWidth);
  return fixed.length && !fixed.some(fills) ? [...panes, paneOf(document.documentElement)] : panes;
});

// A pane's box, widened by the content that the wheel would never bring into it. A click scrolls to that content.
const reachOf = remembered((pane) => {
  const reach = { ...pane.box },
    step = !wholePage && wheelPanes().includes(pane) ? SCROLL_STEP : null;
  if (!step && !(canScroll(pane) && isUncovered(pane))) return reach;
  if (pane.sideways) Object.assign(reach, { left: -Infinity, right: Infinity });
  reach.top = step ? Math.min(reach.top, pane.box.bottom - Math.min(step, pane.above)) : reach.top - pane.above;
  reach.bottom = step ? Math.max(reach.bottom, pane.box.top + Math.min(step, pane.below)) : reach.bottom + pane.below;
  return reach;
});

const clipped = (box, panes) => panes.reduce((rest, pane) => overlap(rest, pane.box), box);

// A point at which a click would reach an element that `accepts` takes.
function pointOn(element, accepts, spots = SPOTS) {
  for (const line of element.getClientRects()) {
    const box = clipped(inWindow(line, element.ownerDocument), panesAround(element));
    if (!hasArea(box)) continue;
    for (const spot of spots) {
      const point = pointIn(box, spot);
      if (accepts(elementAt(point))) return point;
    }
  }
  return null;
}

// The pane that would have to scroll to show an element that is out of sight, if nothing covers that pane.
function paneHiding(element) {
  let box = boxOf(element),
    hiding = null;
  for (const pane of panesAround(element)) {
    const part = overlap(box, pane.box);
    if (!hasArea(part) && !touch(box, reachOf(pane))) return null;
    [box, hiding] = hasArea(part) ? [part, hiding] : [pane.box, pane];
  }
  // Across the whole page, also what scrolling would bring out from under a sticky bar.
  if (wholePage) hiding ??= panesAround(element).find(canScroll);
  return hiding && isUncovered(hiding) ? hiding : null;
}

const isUncovered = remembered((pane) => {
  const box = clipped(pane.box, panesAround(pane.element));
  if (!hasArea(box)) return paneHiding(pane.element) !== null;
  return SPOTS.some((spot) => {
    const top = elementAt(pointIn(box, spot));
    return top && panesFrom(top).includes(pane);
  });
});
