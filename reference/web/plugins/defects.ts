import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

interface Edit {
  file: string;
  find: string;
  replace: string;
}

/**
 * Applies the edits of the named defects (comma separated, or `all`) to sources as Vite loads them.
 * A name is a path from `folder`, such as `evasions/NAME`; one without a slash is in `defects`.
 */
export function plantDefects(folder: string, selection: string): Plugin {
  const edited = new Map<string, string>();
  const loaded = new Set<string>();
  return {
    name: 'plant-defects',
    enforce: 'pre',
    configResolved({ root }) {
      for (const name of selectedNames(folder, selection)) {
        const { edits } = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')) as { edits: Edit[] };
        for (const { file, find, replace } of edits) {
          const path = normalizePath(resolve(root, file));
          const pieces = (edited.get(path) ?? readFileSync(path, 'utf8')).split(find);
          if (pieces.length !== 2) {
            throw new Error(`Defect ${name}: expected one match in ${file}, found ${pieces.length - 1}: ${find}`);
          }
          edited.set(path, pieces.join(replace));
        }
      }
    },
    load(id) {
      loaded.add(id);
      return edited.get(id);
    },
    generateBundle() {
      const unused = [...edited.keys()].filter((path) => !loaded.has(path));
      if (unused.length > 0) this.error(`A defect edits a file that the build never loads: ${unused.join(', ')}`);
    },
  };
}

function selectedNames(folder: string, selection: string): string[] {
  const names = selection
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
    .map((name) => (name.includes('/') ? name : `defects/${name}`));
  if (names.length === 0) return [];
  const known = ['defects', 'behaviours', 'evasions', 'rewrites'].flatMap((set) =>
    readdirSync(join(folder, set))
      .filter((file) => file.endsWith('.json'))
      .map((file) => `${set}/${basename(file, '.json')}`)
      .sort(),
  );
  const unknown = names.filter((name) => name !== 'defects/all' && !known.includes(name));
  if (unknown.length > 0) throw new Error(`Unknown defect ${unknown.join(', ')}. Known: ${known.join(', ')}`);
  return known.filter((name) => names.includes(name) || names.includes(`${dirname(name)}/all`));
}
