import { QueryClientProvider } from '@tanstack/react-query';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { AppRoutes } from './app/AppRoutes.tsx';
import { prefetchOnIntent, prepareFirstPage } from './app/prefetch.ts';
import { finishLogouts } from './features/accounts/unfinished-logouts.ts';
import { catchInstallPrompt } from './features/install/install-prompt.ts';
import { queryClient } from './platform/queries.ts';
import { dropHeldText } from './served-text.ts';
import { Announcements } from './ui/Announcements.tsx';
import { watchBackButton } from './ui/back-button.ts';
import { ignoreStraySecondTaps } from './ui/double-taps.ts';
import './ui/theme.css';

dropHeldText();
ignoreStraySecondTaps();
watchBackButton();
catchInstallPrompt();
prefetchOnIntent();
void finishLogouts();

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

const app = (
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <BrowserRouter>
        <AppRoutes />
        <Announcements />
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>
);

// No top-level await: the pages' chunks import this one, so each would wait for the other.
void prepareFirstPage().then(() => startTransition(() => createRoot(root).render(app)));
