<script setup>
import { reactive } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { signIn } from '../auth';
import TextField from '../components/TextField.vue';
import ValidatedForm from '../components/ValidatedForm.vue';

const route = useRoute();
const router = useRouter();
const form = reactive({ username: '', password: '' });

async function submit() {
  await signIn({ username: form.username.trim(), password: form.password });
  await router.replace(route.query.redirect ?? '/customers/dashboard');
}
</script>

<template>
  <main class="login">
    <div class="panel panel-body">
      <p class="brand">Harbour Desk</p>
      <h1>Sign in</h1>
      <ValidatedForm :action="submit">
        <TextField v-model="form.username" label="Username" name="username" autocomplete="username" required />
        <TextField v-model="form.password" label="Password" name="password" type="password" autocomplete="current-password" required />
        <button type="submit" class="btn btn-primary">Sign in</button>
      </ValidatedForm>
    </div>
  </main>
</template>
