<script setup>
import { ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { can, mayOpen, session, signOut } from '../auth';
import { t } from '../i18n';
import { showToast } from '../toast';
import AccessDenied from '../views/AccessDenied.vue';

const route = useRoute();
const router = useRouter();
const menuOpen = ref(false);
watch(() => route.path, () => (menuOpen.value = false));

function leave() {
  const login = { path: '/login', query: { redirect: route.fullPath } };
  signOut().then(() => router.replace(login), (error) => showToast(error.message));
}
</script>

<template>
  <div v-if="session.user" class="layout">
    <aside class="sidebar">
      <div class="sidebar-top">
        <RouterLink class="brand" to="/customers/dashboard">Harbour Desk</RouterLink>
        <button class="btn menu-toggle" :aria-expanded="menuOpen" @click="menuOpen = !menuOpen">Menu</button>
      </div>
      <div class="sidebar-body" :class="{ open: menuOpen }">
        <nav aria-label="Main">
          <p class="nav-heading">{{ t('nav.customers') }}</p>
          <RouterLink v-if="can('customer:view')" to="/customers/dashboard">{{ t('nav.dashboard') }}</RouterLink>
          <RouterLink v-if="can('customer:view')" to="/customers">{{ t('nav.customers') }}</RouterLink>
          <p class="nav-heading">{{ t('nav.settings') }}</p>
          <RouterLink v-if="can('user:view')" to="/settings/users">{{ t('nav.users') }}</RouterLink>
          <RouterLink v-if="can('role:view')" to="/settings/roles">{{ t('nav.roles') }}</RouterLink>
          <RouterLink v-if="can('location:view')" to="/settings/locations">{{ t('nav.locations') }}</RouterLink>
          <RouterLink v-if="can('module:view')" to="/settings/modules">{{ t('nav.modules') }}</RouterLink>
        </nav>
        <div class="whoami">
          <strong>{{ session.user.name }}</strong>
          <span>{{ session.user.account }}</span>
          <button class="btn" @click="leave">Sign out</button>
        </div>
      </div>
    </aside>
    <main class="content">
      <RouterView v-if="mayOpen(route.matched[1]?.meta ?? {})" :key="route.params.id" />
      <AccessDenied v-else />
    </main>
  </div>
</template>
