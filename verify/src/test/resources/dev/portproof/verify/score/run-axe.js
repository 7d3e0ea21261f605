// Plants defects where the page asks for them, runs axe, and hands its findings over as an uncaught error.
setTimeout(async () => {
  if (planted) {
    document.querySelectorAll('[aria-label]').forEach((node) => node.removeAttribute('aria-label'));
    document.head.insertAdjacentHTML('beforeend', '<style>.icon-button { width: 22px; height: 22px } .bar-button, .prominent.primary { height: 22px; padding-block: 0 }</style>');
  }
  axe.configure({ checks: [{ id: 'target-size', options: { minSize: 44 } }], rules: [{ id: 'target-size', any: ['target-size'] }] });
  const { violations } = await axe.run({ runOnly: ['target-size', 'button-name', 'link-name', 'label', 'aria-toggle-field-name', 'color-contrast'] });
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => {
    const { x, y, width, height } = document.querySelector(target).getBoundingClientRect();
    return { scorer: { 'target-size': 'tap-targets', 'color-contrast': 'text-contrast' }[id] ?? 'accessibility', bounds: { x, y, width, height } };
  }));
  setTimeout(() => {
    throw new Error(`axe ${JSON.stringify(found)} axe`);
  });
}, 1000);
