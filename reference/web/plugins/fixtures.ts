import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Connect, Plugin } from 'vite';

/** Answers `/api` from fixture files in `vite dev` and `vite preview`, as Portproof's mock backend does. */
export function serveFixtures(folder: string): Plugin {
  const answer: Connect.NextHandleFunction = (request, response) => {
    // Parsing the URL also resolves `..`, which keeps the path inside the folder.
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const method = (request.method ?? 'GET').toLowerCase();
    const file = join(folder, pathname + (method === 'get' ? '.json' : `.${method}.json`));
    readFile(file).then(
      (body) => response.writeHead(200, { 'Content-Type': 'application/json' }).end(body),
      () => response.writeHead(404).end(),
    );
  };
  return {
    name: 'serve-fixtures',
    configureServer: (server) => void server.middlewares.use('/api', answer),
    configurePreviewServer: (server) => void server.middlewares.use('/api', answer),
  };
}
