import { createBrowserRouter, createRoutesFromElements, Navigate, Route } from 'react-router';
import { FeaturesPage } from './features/admin/FeaturesPage';
import { RolesPage } from './features/admin/RolesPage';
import { SitesPage } from './features/admin/SitesPage';
import { TeamPage } from './features/admin/TeamPage';
import { DirectoryPage } from './features/crm/DirectoryPage';
import { DocumentsTab } from './features/crm/DocumentsTab';
import { HomePage } from './features/crm/HomePage';
import { NotesTab } from './features/crm/NotesTab';
import { ProfileTab } from './features/crm/ProfileTab';
import { RecordPage } from './features/crm/RecordPage';
import { Protected, RequireUser } from './session/guards';
import { Frame } from './shell/Frame';
import { MissingPage } from './shell/MissingPage';
import { SignInPage } from './shell/SignInPage';

export const router = createBrowserRouter(
  createRoutesFromElements(
    <>
      <Route path="/login" element={<SignInPage />} />
      <Route path="/" element={<Navigate to="/customers/dashboard" replace />} />
      <Route element={<RequireUser><Frame /></RequireUser>}>
        <Route path="/customers/dashboard" element={<Protected permission="customer:view"><HomePage /></Protected>} />
        <Route path="/customers" element={<Protected permission="customer:view"><DirectoryPage /></Protected>} />
        <Route path="/customers/:id" element={<Protected permission="customer:view"><RecordPage /></Protected>}>
          <Route index element={<ProfileTab />} />
          <Route path="files" element={<Protected permission="file:view" module="files"><DocumentsTab /></Protected>} />
          <Route path="notes" element={<Protected permission="note:view" module="notes"><NotesTab /></Protected>} />
        </Route>
        <Route path="/settings/users" element={<Protected permission="user:view"><TeamPage /></Protected>} />
        <Route path="/settings/roles" element={<Protected permission="role:view"><RolesPage /></Protected>} />
        <Route path="/settings/sites" element={<Protected permission="location:view"><SitesPage /></Protected>} />
        <Route path="/settings/modules" element={<Protected permission="module:view"><FeaturesPage /></Protected>} />
        <Route path="*" element={<MissingPage />} />
      </Route>
    </>,
  ),
);
