// What only the style sheets say: which elements are fixed or ask for a pointer, and what hovering would show.

const HOVERED = "data-myjev-hovered";
const HOVER = /(?<!\\):hover\b/g;
const CLICK_CURSORS = /^(pointer|text|move|grab|cell|zoom-in)$/;

function collectRules(rules, outer, found) {
  for (const rule of rules) {
    if (rule.media?.length && !matchMedia(rule.media.mediaText).matches) continue;
    if (rule.styleSheet) collectRules(readableRules(rule.styleSheet), outer, found);
    const selector = outer ? (rule.selectorText?.replaceAll("&", `:is(${outer})`) ?? outer) : rule.selectorText;
    if (selector && rule.style) {
      const { style } = rule,
        resting = selector.replace(HOVER, ":is(*)");
      if (style.cursor === "pointer") found.pointer.push(resting);
      if (style.position === "fixed") found.fixed.push(selector);
      if (resting !== selector) {
        found.hover.push(`${selector.replace(HOVER, `[${HOVERED}]`)} { ${style.cssText} }`);
        if (style.cursor === "pointer") found.hoverPointer.push(resting);
        // What a sibling's hover shows is gone by the time the mouse gets there.
        const shown = selector.replace(/:hover\s*[+~]/g, ":not(*) +").replace(HOVER, ":is(*)");
        if (style.display && style.display !== "none") found.display.push(shown);
        if (style.visibility === "visible") found.visibility.push(shown);
        if (style.opacity && parseFloat(style.opacity) !== 0) found.opacity.push(shown);
      }
    }
    if (rule.cssRules?.length) collectRules(rule.cssRules, selector, found);
  }
  return found;
}

function readableRules(sheet) {
  try {
    return sheet.disabled ? [] : sheet.cssRules;
  } catch {
    return []; // from another origin
  }
}

// Kept between readings, as a large site has tens of thousands of rules.
function rulesOfSheet(sheet) {
  const rules = readableRules(sheet);
  if (kept.sheets.get(sheet)?.count !== rules.length) {
    const empty = {
      count: rules.length,
      fixed: [],
      pointer: [],
      hoverPointer: [],
      hover: [],
      display: [],
      visibility: [],
      opacity: [],
    };
    kept.sheets.set(sheet, collectRules(rules, "", empty));
  }
  return kept.sheets.get(sheet);
}

const rulesOf = remembered((root) => {
  const sheets = [...root.styleSheets, ...root.adoptedStyleSheets].filter(
    (sheet) => matchMedia(sheet.media.mediaText).matches,
  );
  const found = sheets.map(rulesOfSheet);
  // :is() forgives selectors that match no element, such as ::before.
  return remembered((kind) => {
    const all = found.flatMap((each) => each[kind]);
    return kind === "hover" ? all.join("\n") : all.length ? `:is(${all.join()})` : "";
  });
});

function hasRule(element, kind) {
  const selector = rulesOf(element.getRootNode())(kind);
  return selector !== "" && element.matches(selector);
}

// Applies the page's own hover rules until the next reading, since the agent cannot move the mouse without clicking.
function hover(element) {
  const line = [...lineOf(element)];
  const sheets = [...new Set(line.map((each) => each.getRootNode()))].map((root) => {
    const sheet = new (root.ownerDocument ?? root).defaultView.CSSStyleSheet();
    sheet.replaceSync(`${rulesOf(root)("hover")} [${HOVERED}], [${HOVERED}] > * { transition: none !important }`);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return [root, sheet];
  });
  for (const each of line) each.setAttribute(HOVERED, "");
  kept.undo.push(() => {
    for (const each of line) each.removeAttribute(HOVERED);
    for (const [root, sheet] of sheets)
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}
