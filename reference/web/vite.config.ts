import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { plantDefects } from './plugins/defects';
import { serveFixtures } from './plugins/fixtures';

const here = import.meta.dirname;
const reference = resolve(here, '..');
const iosResources = resolve(here, '../ios/Fernhollow/Resources');

export default defineConfig({
  plugins: [
    plantDefects(reference, process.env.DEFECTS ?? ''),
    react(),
    serveFixtures(resolve(here, '../fixtures/default')),
  ],
  resolve: { alias: { '@ios': iosResources } },
  server: { fs: { allow: [reference] } },
  // Pictures stay files, byte for byte those of the asset catalog.
  build: { assetsInlineLimit: 0 },
});
