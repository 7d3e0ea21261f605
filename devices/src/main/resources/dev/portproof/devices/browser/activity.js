// Runs before the page's own scripts, in one scope with the other scripts that PageFiles lists.
// This part watches what the page is doing, so that the walk can wait for rest instead of sleeping.

const portproof = {};
Object.defineProperty(window, '__portproof', { value: portproof });

const SOON_MS = 1000;
const LATER_MS = 5000;
const PRETENDED_LOAD_MS = 250;
const native = { setTimeout: window.setTimeout.bind(window), clearTimeout: window.clearTimeout.bind(window) };

const timers = new Map();
let timerDepth = 0;
let timersHeld = false;

window.setTimeout = (callback, delay, ...rest) => {
  if (typeof callback !== 'function') return native.setTimeout(callback, delay, ...rest);
  if (timersHeld && delay >= PRETENDED_LOAD_MS) return native.setTimeout(() => {}, 0);
  const depth = timerDepth + 1;
  const id = native.setTimeout(() => {
    timers.delete(id);
    timerDepth = depth;
    try {
      callback.apply(window, rest);
    } finally {
      timerDepth = 0;
    }
  }, delay);
  // A timer that keeps setting itself is a clock, and waiting for it would never end.
  if (depth <= 3 && !(delay > LATER_MS)) timers.set(id, Number(delay) || 0);
  return id;
};
window.clearTimeout = window.clearInterval = (id) => {
  timers.delete(id);
  native.clearTimeout(id);
};
portproof.holdTimers = () => {
  timersHeld = true;
};

let changed = false;
const changes = new MutationObserver(() => {
  changed = true;
});
const watch = (root) => changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
watch(document);

// A user sees into closed shadow roots too.
const shadowRoots = new Map();
const attachShadow = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
  const root = attachShadow.call(this, options);
  shadowRoots.set(this, root);
  watch(root);
  // Playwright hides the caret for a picture, but only in the roots that it can enter.
  if (root.mode === 'closed') root.addEventListener('focusin', ({ target }) => target.style?.setProperty('caret-color', 'transparent', 'important'));
  return root;
};
const shadowOf = (element) => element.shadowRoot ?? shadowRoots.get(element);
const roots = () => [document, ...shadowRoots.values()];

const tappable = new WeakSet();
const TAP_EVENTS = new Set(['click', 'pointerup', 'touchend', 'mouseup']);
const addEventListener = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  if (TAP_EVENTS.has(type) && this instanceof Element) tappable.add(this);
  return addEventListener.call(this ?? window, type, ...rest);
};

const animations = () =>
  roots()
    .flatMap((root) => root.getAnimations())
    .filter((animation) => animation.playState === 'running' && animation.timeline === document.timeline);
const endless = (animation) => animation.effect?.getComputedTiming().endTime === Infinity;

function finishAnimations() {
  const finite = animations().filter((animation) => !endless(animation) && animation.playbackRate !== 0);
  finite.forEach((animation) => animation.finish());
  return finite.length > 0;
}

function imageAwaited(image) {
  const box = image.getBoundingClientRect();
  return !image.complete && image.checkVisibility() && box.bottom >= 0 && box.top < innerHeight && box.right >= 0 && box.left < innerWidth;
}

const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    native.setTimeout(resolve, 250);
  });

portproof.activity = async () => {
  changed = finishAnimations();
  await nextFrame();
  await nextFrame();
  const images = roots().flatMap((root) => [...root.querySelectorAll('img')]);
  if (document.readyState === 'loading' || document.fonts.status === 'loading' || images.some(imageAwaited)) return 'LOADING';
  if (finishAnimations() || changed || [...timers.values()].some((delay) => delay <= SOON_MS)) return 'MOVING';
  return timers.size > 0 ? 'WAITING' : 'IDLE';
};

portproof.back = () => {
  if (window.navigation?.canGoBack) history.back();
};
