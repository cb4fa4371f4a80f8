// A reading in the format of jev-ultrafast's snapshot.js, with the cache through which that agent acts.
function snapshot(read, cache) {
  const { page, scrolled, elements } = read();
  cache.numbers ??= new WeakMap();
  const numberOf = ({ element }) => {
    if (!cache.numbers.has(element)) cache.numbers.set(element, (cache.count = (cache.count ?? 0) + 1));
    return cache.numbers.get(element);
  };
  const controls = elements.map(({ control }) => control);
  cache.nodes = new Map(elements.map((handle) => [numberOf(handle.control), handle]));

  cache.visible = (handle) => handle.checkVisibility();

  // Before it acts, the agent compares these two with what it saw, and reads again if they differ.
  const stateOf = ({ field }) => [field.value, field.checked, field.disabled, field.readOnly].map(String);
  cache.pageKey = () => [
    performance.timeOrigin,
    location.href,
    scrollX,
    scrollY,
    innerWidth,
    innerHeight,
    controls.filter(({ field }) => field.matches("input, select, textarea")).map(stateOf),
  ];
  cache.guard = (handle) => {
    if (!handle?.isConnected || !handle.checkVisibility()) return null;
    const { element, row } = handle.control;
    const attributes = ["href", "aria-label", "aria-checked", "aria-selected", "aria-expanded", "aria-disabled"];
    return [
      ...stateOf(handle.control),
      ...attributes.map((name) => element.getAttribute(name)),
      (row ?? element).textContent.slice(0, MAX_TEXT).toWellFormed(),
    ];
  };

  const offered = page.nodes.flatMap(({ role, label, value, flags, editable, options }, place) => {
    const common = { node: numberOf(controls[place]), role, ...flags };
    if (options)
      return options.map(([text, choice]) => ({
        ...common,
        kind: "select",
        label: `${label} \u2192 ${text}`,
        value: choice,
        current_value: value,
      }));
    const ways = editable
      ? [
          ["fill", label],
          ["click", `Open ${label}`],
        ]
      : [["click", label]];
    return ways.map(([kind, label]) => ({ ...common, kind, label, value }));
  });
  const marker = [cache.pageKey(), scrolled, page.title, page.text, offered];
  const actions = offered.slice(0, MAX_ACTIONS).map((action, place) => {
    const { x, y, width, height } = cache.nodes.get(action.node).control.box;
    return { ...action, id: `e${place + 1}`, rect: { x, y, w: width, h: height } };
  });
  if (page.can_scroll_down)
    actions.push({ id: "scroll_down", kind: "scroll", label: DESCRIPTIONS.SCROLL_DOWN, delta: SCROLL_STEP });
  if (page.can_scroll_up)
    actions.push({ id: "scroll_up", kind: "scroll", label: DESCRIPTIONS.SCROLL_UP, delta: -SCROLL_STEP });
  actions.push({ id: "wait", kind: "wait", label: DESCRIPTIONS.WAIT });
  return {
    url: page.url,
    title: page.title,
    text: page.text,
    w: innerWidth,
    h: innerHeight,
    actions,
    marker,
    scroll: { y: scrolled, height: document.documentElement.scrollHeight },
    page_key: cache.pageKey(),
    guards: Object.fromEntries(Array.from(cache.nodes, ([number, handle]) => [number, cache.guard(handle)])),
    omitted_actions: Math.max(offered.length - MAX_ACTIONS, 0),
  };
}
