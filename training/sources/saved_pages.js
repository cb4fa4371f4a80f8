// Finds a step's target in a saved page, brings it into view and reads the page there.
// Mind2Web gives `ids` and the `boxes` of the live page. WebChain gives `selector`, `path`, `text` and `rect`.
(readPage, given) => {
  const all = (selector) => Array.from(document.querySelectorAll(selector));
  const squeeze = (text) => (text || "").replace(/\s+/g, " ").trim();

  function repairMind2Web() {
    for (const element of all("*")) {
      for (const { name, value } of Array.from(element.attributes)) {
        if (/^aria_[a-z]+$/.test(name)) element.setAttribute(name.replace("_", "-"), value);
      }
    }
    for (const link of all("a:not([href])")) link.setAttribute("href", "#");
    for (const field of all("input[input_value]:not([type=file]), textarea[input_value]")) {
      field.value = field.getAttribute("input_value");
    }
    for (const box of all("input[input_checked]")) box.checked = box.getAttribute("input_checked") !== "false";
    for (const option of all("option[option_selected]")) option.selected = option.getAttribute("option_selected") !== "false";
  }

  function tagPath(element) {
    const tags = [];
    for (let at = element; at && at !== document.documentElement; at = at.parentElement) tags.unshift(at.localName);
    return tags.join(">");
  }

  function overlap(a, b) {
    const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
    const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
    const shared = Math.max(across, 0) * Math.max(down, 0);
    return shared / (a.width * a.height + b.width * b.height - shared);
  }

  function findWebChainTarget() {
    let hits = [];
    try {
      hits = all(given.selector);
    } catch {} // a recorded selector may not be valid CSS
    const path = given.path.toLowerCase().replace(/\s/g, "").replace(/^html>/, "");
    const onPath = () => all("*").filter((element) => element.localName === path.split(">").pop() && tagPath(element) === path);
    const tries = [
      () => hits.filter((element) => tagPath(element) === path),
      () => hits,
      () => onPath().filter((element) => given.text && squeeze(element.textContent) === squeeze(given.text)),
      () => onPath().filter((element) => given.rect && overlap(element.getBoundingClientRect(), given.rect) >= 0.5),
    ];
    for (const attempt of tries) {
      const found = attempt();
      if (found.length === 1) return found;
    }
    return [];
  }

  // Without the page's CSS its layout means nothing, so recorded boxes stand in where there are any.
  function recordedView(target) {
    const recorded = (element) => {
      for (let at = element; at; at = at.parentElement) {
        const own = given.boxes[at.getAttribute("backend_node_id")] || at.getAttribute("bounding_box_rect");
        if (own) return new DOMRect(...own.split(",").map(Number));
      }
      return new DOMRect();
    };
    const centre = given.boxes && recorded(target);
    if (!centre || !(centre.width > 0 && centre.height > 0)) return null;
    const top = Math.max(centre.y + centre.height / 2 - given.height * innerHeight, 0);
    const boxOf = (node) => {
      const box = recorded(node.nodeType === Node.TEXT_NODE ? node.parentElement : node);
      return new DOMRect(box.x, box.y - top, box.width, box.height);
    };
    const bottom = all("*").reduce((lowest, element) => Math.max(lowest, recorded(element).bottom || 0), 0);
    return { boxOf, top, bottom };
  }

  if (given.ids) repairMind2Web();
  let targets = given.ids ? given.ids.flatMap((id) => all(`[backend_node_id="${CSS.escape(id)}"]`)) : findWebChainTarget();
  if (!targets.length) return { drop: "the target is not in the saved page" };
  const option = targets[0].localName === "option" ? targets[0].label : null;
  targets = targets.map((target) => (target.localName === "option" && target.closest("select")) || target);

  const view = recordedView(targets[0]);
  if (!view) {
    const box = targets[0].getBoundingClientRect();
    scrollTo({ top: scrollY + box.y + box.height / 2 - given.height * innerHeight, left: 0, behavior: "instant" });
  }
  const { page, elements } = readPage(view || undefined);

  function listedFor(target) {
    if (elements.includes(target)) return [target, "exact"];
    const control = target.closest("label")?.control;
    if (elements.includes(control)) return [control, "label"];
    const above = elements.findLast((element) => element.contains(target));
    if (above) return [above, "ancestor"];
    const below = elements.filter((element) => target.contains(element));
    return below.length === 1 ? [below[0], "descendant"] : null;
  }
  const matches = targets.map(listedFor).filter(Boolean);
  return { page, gold: matches.map(([element]) => String(elements.indexOf(element))), match: matches[0]?.[1], option };
}
