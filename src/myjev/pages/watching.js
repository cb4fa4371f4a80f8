// Tells `report` what a person does in this frame. Each action comes with the page as it was before the page answered.
// `survey` reads the top window, and leaves the controls that it found in `surveyed()`.
function watch(report, survey, surveyed, pageText) {
  const key = Symbol.for("myjev.look");
  if (window[key]) return;
  window[key] = () => ({ survey: survey(), text: pageText(), controls: surveyed().map(({ control }) => control) });

  const ids = new WeakMap(),
    firstChoices = new WeakMap(),
    masked = new WeakSet();
  let byKeyboard = false,
    typingIn = null;
  const send = (event) => report(JSON.stringify(event));
  const idOf = (element) => ids.get(element) ?? ids.set(element, `${Math.random()}`).get(element);
  const oneLine = (text) => (text ?? "").replace(/\s+/g, " ").trim().toWellFormed();
  const captionOf = (field) =>
    oneLine(field.getAttribute("aria-label") || field.labels?.[0]?.textContent || field.placeholder);
  const chosenIn = (select) => select.selectedOptions[0]?.label ?? "";
  const takesText = (element) =>
    element.isContentEditable ||
    element.matches("textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range], [type=color])");

  // A field stays a password field after its "show" button has made it a plain one.
  function isMasked(field) {
    const isPassword = field.type === "password" || /password|one-time-code/.test(field.autocomplete);
    if (isPassword || /disc|circle|square/.test(getComputedStyle(field).webkitTextSecurity)) masked.add(field);
    return masked.has(field);
  }

  function act(kind, path, more = {}) {
    let look;
    try {
      look = top[key];
    } catch {
      return send({ kind: "foreign" });
    }
    const { controls, ...before } = look();
    const placeOf = (node) =>
      controls.findIndex(({ element, field }) => node === element || node === field || node.control === field);
    const place = path.map(placeOf).find((each) => each >= 0) ?? null;
    const element = place === null ? path[0] : controls[place].field;
    if (kind === "click" && element.localName === "select") return;
    const caption = kind === "click" ? oneLine(element.innerText).slice(0, 60) : captionOf(element);
    send({ kind, id: idOf(element), place, caption, before, ...more });
  }

  function click(path) {
    typingIn = null;
    const field = path.find((node) => node.control)?.control ?? path[0];
    // The reader lists none of these, but what is typed in them can be played.
    if (!field.matches("[type=password], [type^=date], [type=time], [type=month], [type=week]")) act("click", path);
  }

  function startTyping(path) {
    if (typingIn === path[0] || !takesText(path[0])) return;
    typingIn = path[0];
    act("type", path, { masked: isMasked(path[0]) });
  }

  const handlers = {
    // Not on click: many pages act, and take the control away, when the button goes down.
    pointerdown(event, path) {
      byKeyboard = false;
      const [target] = path;
      for (const root of [document, target.getRootNode()]) root.querySelectorAll("input").forEach(isMasked);
      const onScrollbar = target.scrollHeight > target.clientHeight && event.offsetX >= target.clientWidth;
      if (event.button === 0 && !(onScrollbar && target.clientWidth)) click(path);
    },
    // Also comes from Enter or Space on a control, and from Enter in a form that has a button.
    click: (event, path) => byKeyboard && click(path),
    keydown(event, path) {
      const [target] = path;
      byKeyboard = true;
      document.querySelectorAll("input[type=password]").forEach(isMasked);
      const submits = [...(target.form?.elements ?? [])].some(({ type }) => /submit|image/.test(type));
      const isEnter = event.key === "Enter" && !event.isComposing && target.localName === "input" && !submits;
      if (isEnter || event.key === "Escape") send({ kind: "key", text: event.key });
      // A drawn button gets no click from the keyboard, and listens for the key itself.
      const isDrawn = !target.matches("body, a[href], button, input, select, summary, textarea") && !takesText(target);
      if (isDrawn && (event.key === "Enter" || event.key === " ")) click(path);
    },
    focusin: (event, [target]) => target.localName === "select" && firstChoices.set(target, chosenIn(target)),
    beforeinput: (event, path) => startTyping(path),
    input(event, path) {
      const [target] = path;
      if (target.localName === "select") {
        typingIn = null;
        return act("select", path, { text: chosenIn(target), first: firstChoices.get(target) });
      }
      startTyping(path); // a date field and autofill give no warning
      if (typingIn === target) send({ kind: "text", text: (target.value ?? target.innerText).toWellFormed() });
    },
  };
  for (const [type, handle] of Object.entries(handlers)) {
    const elementsOf = (event) => event.composedPath().filter((node) => node instanceof Element);
    addEventListener(type, (event) => event.isTrusted && handle(event, elementsOf(event)), true);
  }
  if (window === top && /back_forward|reload/.test(performance.getEntriesByType("navigation")[0]?.type))
    send({ kind: "key", text: "Back, Forward or Reload" });
}
