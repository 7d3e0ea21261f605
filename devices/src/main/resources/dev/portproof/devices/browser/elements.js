// Lists the page's texts, controls and images as the elements of a snapshot.

const ROLES = [
  ['toggle', 'input[type=checkbox], input[type=radio], [role=switch], [role=checkbox], [role=radio]'],
  ['slider', 'input[type=range], [role=slider]'],
  ['picker', 'select, input[type^=date], input[type=time], input[type=month], input[type=color], input[type=file]'],
  ['button', 'input[type=submit], input[type=button], input[type=reset], input[type=image]'],
  ['field', 'input, textarea, [contenteditable=""], [contenteditable=true]'],
  ['button', 'button, a[href], summary, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option]'],
  ['progress', 'progress:not([value]), [role=progressbar]:not([aria-valuenow]), [aria-busy=true]'],
  ['opaque', 'iframe, canvas, video, object, embed'],
];

const MOST_GROUPS = 300;

/** The nodes behind the elements of the latest snapshot. */
let nodes = [];
const sourceAt = new Map();

const squeeze = (text) => (text ?? '').replace(/\s+/g, ' ');
const present = (text) => squeeze(text).trim() || undefined;

const idOf = (element) => element.dataset?.testid ?? present(element.getAttribute('id'));

function childrenOf(element) {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
  if (element.matches('details:not([open])')) return element.querySelectorAll(':scope > summary');
  return element.matches('select, textarea, iframe, canvas, video') ? [] : (shadowOf(element) ?? element).childNodes;
}

function takesTaps(element, style) {
  const pointer = style.cursor === 'pointer' && getComputedStyle(parentOf(element) ?? element).cursor !== 'pointer';
  // Svelte and Solid listen on the page, and note each handler on its element.
  const delegated = Reflect.ownKeys(element).some((key) => /click$|^Symbol\(events\)$/.test(String(key)));
  // A listener on something as large as the page serves its children, or closes a sheet.
  return (pointer || delegated || element.onclick || tappable.has(element)) && element.getBoundingClientRect().height < innerHeight * 0.6;
}

/** An icon font draws a word such as "add" as one picture. */
const isGlyph = (element, style) => element.children.length === 0 && /^[^,]*(icons\b|material symbols|awesome)/i.test(style.fontFamily);

function nameOf(element) {
  const referred = (element.getAttribute('aria-labelledby') ?? '').split(/\s+/).map((id) => element.getRootNode().getElementById(id));
  const inner = element.querySelector('[aria-label], img[alt], svg title');
  return [
    referred.map((other) => other?.textContent ?? '').join(' '),
    element.getAttribute('aria-label'),
    element.labels?.[0]?.innerText,
    element.matches('select, textarea') ? '' : element.innerText,
    element.getAttribute('alt'),
    element.getAttribute('title'),
    inner?.getAttribute('aria-label') ?? inner?.getAttribute('alt') ?? inner?.textContent,
  ].map(present).find(Boolean);
}

function boundsOf(node) {
  const rects = rectsOf(node);
  if (rects.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const points = (pixels) => Math.round(pixels * visualViewport.scale * 10) / 10;
  const [x, y] = [Math.min(...rects.map((rect) => rect.left)), Math.min(...rects.map((rect) => rect.top))];
  const [right, bottom] = [Math.max(...rects.map((rect) => rect.right)), Math.max(...rects.map((rect) => rect.bottom))];
  return { x: points(x), y: points(y), width: points(right - x), height: points(bottom - y) };
}

/** Words that an element paints without holding them as text. */
function ownWords(element) {
  if (element.matches('select')) return element.selectedOptions[0]?.label;
  return element.matches('input[type=submit], input[type=button], input[type=reset]') ? element.value : undefined;
}

const generatedWords = (style) => (style ? /^"(.*[\p{L}\p{N}].*)"$/u.exec(style.content)?.[1] : undefined);

function list(brokenUrls) {
  const elements = [];
  const spinning = new Set(animations().filter(endless).map((animation) => animation.effect.target));
  const flags = (traits) => Object.keys(traits).filter((trait) => traits[trait]);
  const scrollers = [];
  const identified = [];
  let paragraph = null;
  let lastText = null;
  let gap = '';

  function add(node, around, fields) {
    nodes.push(node);
    const element = { index: elements.length, parent: around.control, bounds: boundsOf(node), visibility: visibilityOf(node), traits: [], ...fields };
    if (isCut(node, around.clippers, element.role === 'image' || element.role === 'opaque')) element.traits.push('cut');
    elements.push(element);
    return element;
  }

  function addText(node, words, around) {
    const text = squeeze(words);
    if (text.trim()) {
      const continues = paragraph === around.block;
      const label = (continues && (gap || text.startsWith(' ')) ? ' ' : '') + text.trim();
      // Frameworks cut one text into several nodes.
      if (continues && lastText?.node.nextSibling === node && lastText.node instanceof Text && node instanceof Text) {
        lastText.element.label += label;
        const [first, next] = [lastText.element.bounds, boundsOf(node)];
        first.width = Math.max(first.width, next.x + next.width - first.x);
        first.height = Math.max(first.height, next.y + next.height - first.y);
      } else {
        lastText = { element: add(node, around, { role: 'text', label, traits: flags({ heading: around.heading, continues, 'no-font': lacksFont(text, node) }) }) };
      }
      lastText.node = node;
      paragraph = around.block;
    } else if (node instanceof Text && node.previousSibling === lastText?.node) {
      lastText.node = node;
    }
    if (text) gap = text.endsWith(' ') ? ' ' : '';
  }

  function addImages(element, styles, around) {
    const label = present(element.getAttribute('alt') ?? element.getAttribute('aria-label'));
    const sources = sourcesOf(element, styles);
    if (element.matches('svg')) add(element, around, { role: 'image', label, traits: ['drawn'] });
    for (const source of sources) {
      const broken = element instanceof HTMLImageElement && source === sources[0] ? element.complete && element.naturalWidth === 0 : brokenUrls.includes(source);
      const value = source.replace(location.origin, '').replace(/^blob:.*/, 'blob:').slice(0, 300);
      // A broken image without a size of its own collapses, and leaves a hole in what holds it.
      const shown = broken && rectsOf(element).length === 0 ? parentOf(element) : element;
      sourceAt.set(add(shown, around, { role: 'image', label, value, traits: flags({ broken }) }).index, source);
    }
  }

  function addControl(element, role, around) {
    const secure = element.matches('input[type=password]');
    const value = role === 'field' || role === 'picker' ? (element.value ?? element.innerText) : undefined;
    // A styled switch hides its input, and shows its label in that place.
    const standIn = role === 'toggle' && /transparent|clipped/.test(visibilityOf(element)) ? element.labels?.[0] : undefined;
    return add(standIn ?? element, around, {
      role,
      id: idOf(element),
      label: nameOf(element)?.slice(0, 300),
      value: present(secure ? '•'.repeat(value.length) : value),
      placeholder: present(element.getAttribute('placeholder')),
      traits: flags({
        disabled: element.matches(':disabled, [aria-disabled=true], [readonly]'),
        selected: element.matches(':checked, [aria-checked=true], [aria-selected=true], [aria-pressed=true], [aria-current]:not([aria-current=false])'),
        secure,
        focused: element.matches(':focus'),
        invalid: element.matches(':is(input, select, textarea):invalid, [aria-invalid=true]'),
        drawn: element instanceof HTMLCanvasElement,
      }),
    });
  }

  function visit(node, outer) {
    if (node instanceof Text) return addText(node, node.data, outer);
    if (!(node instanceof Element)) return;
    const style = getComputedStyle(node);
    if (style.display === 'none' || node.matches('noscript, svg title, svg desc, svg defs, svg style, svg symbol')) return;
    const around = { ...outer, heading: outer.heading || node.matches('h1, h2, h3, h4, h5, h6, [role=heading]') };
    if (!/^(inline|contents)/.test(style.display)) around.block = node;
    if (node.matches('br')) gap = ' ';
    const role = ROLES.find(([, selector]) => node.matches(selector))?.[0] ?? (takesTaps(node, style) ? 'button' : spinning.has(node) || node.matches('svg:has(animate, animateTransform)') ? 'progress' : null);
    if (role) {
      const { index } = addControl(node, role, around);
      if (role !== 'progress' && role !== 'opaque') around.control = index;
    } else if (idOf(node)) {
      identified.push(node);
    }
    if (isGlyph(node, style)) return void add(node, around, { role: 'image', label: present(node.getAttribute('aria-label')) });
    const [before, after] = generatedStyles(node);
    addImages(node, [style, before, after].filter(Boolean), around);
    if (clipsSideways(style)) {
      const own = clipper(node, style);
      around.clippers = [...around.clippers, own];
      if (own.page && own.scrolls && visibilityOf(node) === 'painted') scrollers.push(node);
    }
    addText(node, ownWords(node) ?? generatedWords(before), around);
    for (const child of childrenOf(node)) visit(child, around);
    addText(node, generatedWords(after), around);
  }

  nodes = [];
  sourceAt.clear();
  if (document.body) visit(document.body, { clippers: [] });
  const groups = identified.slice(0, MOST_GROUPS).map((node) => {
    const label = node.children.length === 0 ? present(node.textContent) : undefined;
    return { index: nodes.push(node) - 1, role: 'group', id: idOf(node), label, bounds: boundsOf(node), visibility: visibilityOf(node), traits: [] };
  });
  return { elements, groups, ...extent(scrollers) };
}

portproof.look = (brokenUrls) => JSON.stringify(withEverythingFound(() => list(brokenUrls)));

/** Scrolls to an element where it is out of sight, and gives the point at which to touch it. */
portproof.reach = (index) =>
  withEverythingFound(() => {
    const node = nodes[index];
    if (!node?.isConnected) throw new Error('The element left the page before it could be touched');
    const box = boxOf(node);
    const [rect] = rectsOf(node);
    // Bars that let the page shine through still take the tap, so the edges of the screen are avoided.
    if (!probe(node, box).point || rect.top < 100 || rect.bottom > innerHeight - 100) scrollToward(node, box, new Map());
    const { point } = probe(node, box);
    if (!point) throw new Error('The element was covered before it could be touched');
    return [point[0] - visualViewport.offsetLeft, point[1] - visualViewport.offsetTop];
  });

portproof.contents = async (indices, knownKeys) => {
  const known = new Set(knownKeys);
  const contents = await Promise.all(indices.map((index) => contentOf({ node: nodes[index], source: sourceAt.get(index) }, known)));
  return JSON.stringify(contents.flatMap((content, at) => (content ? [{ index: indices[at], ...content }] : [])));
};

const PICKED = { date: '2000-01-15', 'datetime-local': '2000-01-15T10:30', month: '2000-01', time: '10:30' };

/** Makes a field ready for typing, and says so. A picker takes no typing, and is set here. */
portproof.prepare = (index, text) => {
  const field = nodes[index];
  field.focus();
  if (field.matches('select')) {
    const options = [...field.options].filter((option) => option.value && !option.disabled);
    field.value = (options.find((option) => [option.label, option.value].includes(text)) ?? options[0] ?? field).value;
  } else if (field.type in PICKED) {
    // Frameworks watch the element's own setter, and would take the change for one of theirs.
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
    set.call(field, text);
    if (!field.value) set.call(field, field.min || PICKED[field.type]);
  } else {
    if (field.select) field.select();
    else getSelection().selectAllChildren(field);
    return true;
  }
  ['input', 'change'].forEach((type) => field.dispatchEvent(new Event(type, { bubbles: true, composed: true })));
  return false;
};
