// The agent clicks the middle of a node's box, if the top document has that node there. It is given a stand-in for each
// control, whose box is a point that really reaches the control. Only acting asks for that box; reading never does.

const FINE_SPOTS = [0.5, 0.15, 0.85].flatMap((down) =>
  [0.35, 0.65, 0.15, 0.85, 0.01, 0.99].map((across) => [across, down]),
);

function aimAt(control, controls) {
  const { element } = control,
    inside = controls.filter((other) => other !== control && holds(element, other.element));
  forget();
  if (control.host || inside.some(({ host }) => host)) hover(element);
  // The middle of a row may be its Delete button.
  const accepts = (hit) => isPartOf(control, hit) && !inside.some((other) => holds(other.element, hit));
  const look = () => (forget(), pointOn(element, accepts, [...SPOTS, ...FINE_SPOTS]));
  const point = look();
  if (point || !control.rank) return point;
  element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  return look();
}

function handleFor(control, controls) {
  const { element } = control;
  const own = {
    control,
    checkVisibility: () => Boolean(control.host) || element.checkVisibility({ visibilityProperty: true }),
    contains: () => true,
    getBoundingClientRect() {
      const point = aimAt(control, controls);
      return point ? new DOMRect(point[0] - 1, point[1] - 1, 2, 2) : new DOMRect();
    },
  };
  return new Proxy(element, {
    get: (_, key) => own[key] ?? (typeof element[key] === "function" ? element[key].bind(element) : element[key]),
    set: (_, key, value) => Reflect.set(element, key, value),
  });
}
