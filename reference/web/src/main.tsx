import '@fontsource-variable/inter/opsz.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { loadCatalog } from './stores/catalog';
import './styles/theme.css';
import './styles/base.css';
import './styles/bars.css';
import './styles/list.css';
import './styles/controls.css';
import './styles/modals.css';
import './styles/shop.css';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

void loadCatalog();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
