import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { AppRoutes } from './AppRoutes';
import { SessionProvider } from './session/SessionProvider';
import { NoticeProvider } from './ui/Notices';
import './styles/base.css';
import './styles/controls.css';
import './styles/screens.css';

createRoot(document.getElementById('root') as HTMLElement).render(
  <BrowserRouter>
    <SessionProvider>
      <NoticeProvider>
        <AppRoutes />
      </NoticeProvider>
    </SessionProvider>
  </BrowserRouter>,
);
