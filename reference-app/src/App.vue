<script setup>
import { toast } from './toast';
</script>

<template>
  <RouterView />
  <div class="toast-area" role="status">
    <p v-if="toast" class="toast">{{ toast }}</p>
  </div>
</template>
