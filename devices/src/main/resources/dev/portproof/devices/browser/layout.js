// Measures how the page sits in its window, and what its fonts can draw.
const clipsSideways = (style) => style.overflowX !== 'visible' || style.contain.includes('paint');

/** A pager's pages stand side by side on purpose. */
const snaps = (element) => [...element.children].some((child) => getComputedStyle(child).scrollSnapAlign !== 'none');

/** Whether a box is the page itself, and not a strip or a card on it. */
const isPage = (element) => element.getBoundingClientRect().height > innerHeight * 0.6 && !snaps(element);

/** Whether one of the clipping boxes around a node cuts it at a side. Cropping a picture is any box's business. */
function isCut(node, clippers, picture) {
  const rects = clippers.length > 0 ? rectsOf(node) : [];
  return clippers.some(({ box, page, scrolls }) =>
    (!page || (picture && !scrolls)) && rects.some((rect) => rect.left < box.left - 1 || rect.right > box.right + 1));
}

function clipper(element, style) {
  return { element, box: element.getBoundingClientRect(), page: isPage(element), scrolls: /auto|scroll/.test(style.overflowX) };
}

/** How far the page is scrolled and how wide it is, given the boxes that scroll in its place. */
function extent(scrollers) {
  const root = document.scrollingElement ?? document.documentElement;
  if (!root) return { scrolled: 0, width: 0 };
  const locked = [root, document.body].some((element) => element && /hidden|clip/.test(getComputedStyle(element).overflowX));
  // A phone zooms out to fit a page that is too wide, which widens the window.
  const own = Math.max(innerWidth, locked ? 0 : root.scrollWidth);
  return {
    scrolled: Math.round(Math.max(scrollY, ...scrollers.map((element) => element.scrollTop))),
    width: Math.round(Math.max(own, ...scrollers.map((element) => innerWidth + element.scrollWidth - element.clientWidth))),
  };
}

const glyphs = new Map();
let sketch;
function drawing(letter, family) {
  sketch ??= new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
  sketch.clearRect(0, 0, 24, 24);
  sketch.font = `16px ${family}`;
  sketch.fillText(letter, 2, 18);
  return sketch.getImageData(0, 0, 24, 24).data.join();
}

/** Whether a letter is drawn as the same box as a code that no font has. */
function lacksFont(text, node) {
  const letters = text.match(/(?![\0-\u024f])[\p{L}\p{Emoji_Presentation}]/gu) ?? [];
  return letters.slice(0, 8).some((letter) => {
    const family = getComputedStyle(boxOf(node)).fontFamily;
    if (!glyphs.has(letter + family)) glyphs.set(letter + family, drawing(letter, family) === drawing('\u{10FFFE}', family));
    return glyphs.get(letter + family);
  });
}

portproof.resized = nextFrame;
