// The page as it is drawn: one tree through open shadow roots and same-origin frames, in the window's coordinates.

const memories = [];
function remembered(compute) {
  const known = new Map();
  memories.push(known);
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}
const forget = () => memories.forEach((known) => known.clear());

const styleOf = remembered((element) => getComputedStyle(element));
const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
const isText = (node) => node.nodeType === Node.TEXT_NODE;

function parentOf(node) {
  const parent = node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  return parent ?? (node.ownerDocument === document ? null : node.ownerDocument.defaultView?.frameElement);
}

function* lineOf(element) {
  for (let each = element; each; each = parentOf(each)) yield each;
}

function holds(outer, inner) {
  while (inner && inner !== outer) inner = parentOf(inner);
  return Boolean(inner);
}

function childrenOf(element) {
  const tag = element.localName;
  if (tag === "iframe" || tag === "frame") return element.contentDocument?.body ? [element.contentDocument.body] : [];
  if (tag === "slot" && element.assignedNodes().length) return element.assignedNodes();
  const children = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const originOf = remembered((owner) => {
  if (owner === document) return [0, 0];
  const frame = owner.defaultView.frameElement,
    box = boxOf(frame),
    style = styleOf(frame);
  return [
    box.left + frame.clientLeft + parseFloat(style.paddingLeft),
    box.top + frame.clientTop + parseFloat(style.paddingTop),
  ];
});

function inWindow(box, owner) {
  if (owner === document) return box;
  const [x, y] = originOf(owner);
  return new DOMRect(box.x + x, box.y + y, box.width, box.height);
}

const range = new Range();
function boxOf(node) {
  if (isText(node)) range.selectNodeContents(node);
  return inWindow((isText(node) ? range : node).getBoundingClientRect(), node.ownerDocument);
}

const hasArea = (box) => box.right > box.left && box.bottom > box.top;
const touch = (a, b) => a.top < b.bottom && a.bottom > b.top && a.left < b.right && a.right > b.left;
const overlap = (a, b) => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});
const enclosing = (a, b) => ({
  left: Math.min(a.left, b.left),
  right: Math.max(a.right, b.right),
  top: Math.min(a.top, b.top),
  bottom: Math.max(a.bottom, b.bottom),
});
const pointIn = (box, [across, down] = [0.5, 0.5]) => [
  box.left + across * (box.right - box.left),
  box.top + down * (box.bottom - box.top),
];

function elementAt([x, y]) {
  for (let element = document.elementFromPoint(x, y); ;) {
    const root = element?.shadowRoot ?? element?.contentDocument;
    if (!root) return element;
    const [left, top] = originOf(root.ownerDocument ?? root);
    // Slotted text counts as its host, so look beneath it.
    const inner = root.elementsFromPoint(x - left, y - top).find((each) => each !== element);
    if (!inner || !holds(element, inner)) return element;
    element = inner;
  }
}
