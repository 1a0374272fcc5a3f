import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { router } from './AppRoutes';
import { SessionProvider } from './session/SessionProvider';
import { NoticeProvider } from './ui/Notices';
import './styles/base.css';
import './styles/controls.css';
import './styles/screens.css';

createRoot(document.getElementById('root') as HTMLElement).render(
  <SessionProvider>
    <NoticeProvider>
      <RouterProvider router={router} />
    </NoticeProvider>
  </SessionProvider>,
);
