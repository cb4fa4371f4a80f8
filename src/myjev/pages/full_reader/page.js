// Puts the reading together.

// A switch that is only drawn: a pill with a knob, which is on when the knob is at its far end.
function drawnSwitchState(element) {
  const box = boxOf(element),
    ratio = box.width / box.height;
  if (!(ratio > 1.4 && ratio < 2.6) || box.height > 40 || element.textContent.trim()) return null;
  for (const part of [element, ...element.querySelectorAll("*")].slice(0, 4)) {
    for (const pseudo of [null, "::before", "::after"]) {
      const style = getComputedStyle(part, pseudo),
        size = parseFloat(style.width);
      const isKnob =
        size > box.height / 2 &&
        Math.abs(size - parseFloat(style.height)) < 2 &&
        parseFloat(style.borderRadius) >= size / 2;
      if (!isKnob || (pseudo && style.content === "none")) continue;
      const shift = new DOMMatrix(style.transform).e + (parseFloat(style.translate) || 0);
      const left = boxOf(part).left + (pseudo ? (parseFloat(style.left) || 0) + shift : 0);
      const lean = left + size / 2 - (box.left + box.width / 2);
      if (Math.abs(lean) > 2) return `${lean > 0 === (style.direction === "ltr")}`;
    }
  }
  return null;
}

// A guessed control that only wraps another, or only repeats the one around it, is no second option.
function withoutEchoes(controls) {
  const echoes = new Set(),
    said = remembered(({ element }) => piecesOf(element).join(" "));
  const sizes = Map.groupBy(controls, ({ outer }) => outer);
  for (const control of controls) {
    const { outer } = control;
    if (!outer || !(outer.guessed || control.guessed) || sizes.get(outer).length > 1) continue;
    if (said(control) === said(outer)) echoes.add(control.guessed ? control : outer);
  }
  return controls.filter((control) => !echoes.has(control));
}

function describe(control, index) {
  const { field, role } = control;
  // The agent cuts a label at its first arrow.
  const node = describeField(field, role, control.label.replaceAll(" \u2192 ", " > ").toWellFormed(), index);
  const checked = control.drawn ?? field.getAttribute("aria-pressed");
  if (checked !== null) node.flags.checked ??= checked;
  if (control.guessed) node.value = ""; // a list item's is its number
  return node;
}

// Over the agent's limit, controls that are out of sight make way for those in sight.
function withinLimit(controls) {
  const cost = ({ field }) =>
    field.localName === "select" ? Math.max(field.length - 1, 0) : field.matches("input, textarea") ? 2 : 1;
  let room = MAX_ACTIONS;
  const kept = new Set(
    controls.toSorted((a, b) => a.rank - b.rank).filter((control) => room > 0 && ((room -= cost(control)), true)),
  );
  return controls.filter((control) => kept.has(control));
}

function readPage() {
  for (const undo of kept.undo.splice(0)) undo();
  const found = walkPage(),
    all = withoutEchoes(reachable(found.controls, found.covers));
  const controls = wholePage ? all : withinLimit(all);
  for (const control of controls) {
    control.drawn = control.role === "button" ? drawnSwitchState(control.element) : null;
    if (control.drawn) control.role = "switch";
  }
  label(controls);
  const panes = wheelPanes();
  const page = {
    url: location.href,
    title: document.title,
    text: visibleText(found.texts, found.covers),
    nodes: controls.map(describe),
    can_scroll_down: panes.some(({ below }) => below > 2),
    can_scroll_up: panes.some(({ above }) => above > 0),
  };
  const scrolled = panes.reduce((sum, { above }) => sum + above, 0);
  return { page, scrolled, elements: controls.map((control) => handleFor(control, found.controls)) };
}
