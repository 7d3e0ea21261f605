// Measures the fonts that a port is likely to fall back on. Other fonts give other numbers.
() => {
  const pen = document.createElement('canvas').getContext('2d');
  const families = ['system-ui', 'sans-serif', 'serif', 'monospace', 'Helvetica', 'Arial', 'Roboto', 'Inter'];
  return families
    .flatMap((family) =>
      ['Hamburgefonts 0123', '設定', '🛒'].map((words) => {
        pen.font = `100px ${family}`;
        const { width, actualBoundingBoxAscent } = pen.measureText(words);
        return `${Math.round(width)}/${Math.round(actualBoundingBoxAscent)}`;
      }),
    )
    .join();
}
