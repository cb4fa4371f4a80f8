// What the browser agent would see of this page. `view` can replace the rendered geometry with a recorded one.
// Returns plain data in `page`, and in `elements` the DOM element behind each of its nodes.
function readPage(view) {
  const CONTROLS = "a[href], button, input, textarea, select, summary, [contenteditable='true']";

  function renderedBox(node) {
    if (node.nodeType !== Node.TEXT_NODE) return node.getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  }
  const { boxOf, top, bottom } = view || { boxOf: renderedBox, top: scrollY, bottom: document.documentElement.scrollHeight };

  const hasArea = (box) => box.width > 0 && box.height > 0;

  function isShown(element) {
    if (element.closest("[inert], [aria-hidden='true']")) return false;
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  }

  function roleOf(element) {
    const stated = element.getAttribute("role");
    if (ROLES.includes(stated)) return stated;
    // An SVG link has the same name as an HTML one, but the agent does not list it.
    const byTag = element instanceof HTMLElement && ROLE_OF_TAG[element.localName];
    return byTag || (element.isContentEditable && "textbox") || (element.localName === "input" && ROLE_OF_INPUT[element.type]);
  }

  // `visited` ends cycles, and keeps a control's own text out of a label that wraps it.
  function labelOf(element, visited) {
    if (!element || visited.has(element)) return "";
    visited.add(element);
    const joined = (others) => Array.from(others, (other) => labelOf(other, visited)).filter((text) => text).join(" ");
    const childText = (child) => {
      if (child.nodeType === Node.TEXT_NODE) return child.data;
      return child.nodeType === Node.ELEMENT_NODE && !isTrue(child, "aria-hidden") ? labelOf(child, visited) : "";
    };
    const sources = [
      () => joined((element.getAttribute("aria-labelledby") ?? "").split(/\s+/).map((id) => document.getElementById(id))),
      () => element.getAttribute("aria-label"),
      () => joined(element.labels ?? []),
      () => /^(button|submit|reset)$/.test(element.type) && element.value,
      () => element.getAttribute("alt"),
      () => element.localName !== "input" && Array.from(element.childNodes, childText).join(" ").trim(),
      () => element.getAttribute("title"),
      () => element.getAttribute("placeholder"),
    ];
    for (const source of sources) {
      const text = source();
      if (text) return text;
    }
    return "";
  }

  function isListed(element) {
    if (!element.matches(CONTROLS) && !ROLES.includes(element.getAttribute("role"))) return false;
    if (/^(password|file|hidden)$/.test(element.type) || !roleOf(element) || !isShown(element)) return false;
    if (element.matches(":disabled, [aria-disabled='true'], [aria-disabled='true'] *")) return false;
    if (roleOf(element) === "gridcell" && element.querySelector("button, [role='button']")) return false;
    const box = boxOf(element);
    const [across, down] = [box.left + box.width / 2, box.top + box.height / 2];
    return hasArea(box) && across >= 0 && across < innerWidth && down >= 0 && down < innerHeight;
  }

  const describe = (element, index) => describeField(element, roleOf(element), labelOf(element, new Set()) || roleOf(element), index);

  function visibleText() {
    const lines = [];
    const nodes = document.createNodeIterator(document.body ?? document, NodeFilter.SHOW_TEXT);
    for (let node = nodes.nextNode(), size = 0; node && size < MAX_TEXT; node = nodes.nextNode()) {
      const line = node.data.trim();
      if (!line || node.parentElement.closest("script, style, noscript, template") || !isShown(node.parentElement)) continue;
      const box = boxOf(node);
      if (!hasArea(box) || box.bottom <= 0 || box.right <= 0 || box.top >= innerHeight || box.left >= innerWidth) continue;
      lines.push(line);
      size += line.length;
    }
    return lines.join("\n").slice(0, MAX_TEXT);
  }

  const elements = Array.from(document.querySelectorAll(`${CONTROLS}, [role]`)).filter(isListed);
  const page = { url: location.href, title: document.title, text: visibleText(), nodes: elements.map(describe) };
  return { page: { ...page, can_scroll_down: bottom - top - innerHeight > 2, can_scroll_up: top > 0 }, elements };
}
