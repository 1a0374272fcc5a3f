<script setup>
import { ref } from 'vue';
import { can } from '../../auth';
import { formatDate, formatMoney } from '../../format';
import CustomerArchive from './CustomerArchive.vue';
import CustomerForm from './CustomerForm.vue';

defineProps({ customer: { type: Object, required: true } });
defineEmits(['changed']);
const editing = ref(false);
const archiving = ref(false);
</script>

<template>
  <section class="panel">
    <div class="panel-title">
      <h2>Details</h2>
      <button v-if="can('customer:edit')" class="btn btn-small" @click="editing = true">Edit customer</button>
      <button v-if="can('customer:archive')" class="btn btn-small" @click="archiving = true">
        {{ customer.archived ? 'Restore customer' : 'Archive customer' }}
      </button>
    </div>
    <dl class="details panel-body">
      <dt>Email</dt><dd>{{ customer.email }}</dd>
      <dt>Phone</dt><dd>{{ customer.phone || '—' }}</dd>
      <dt>Location</dt><dd>{{ customer.location }}</dd>
      <dt>Credit limit</dt><dd>{{ formatMoney(customer.creditLimit) }}</dd>
      <dt>Customer since</dt><dd>{{ formatDate(customer.since) }}</dd>
    </dl>
    <CustomerForm v-if="editing" :customer="customer" @saved="$emit('changed')" @close="editing = false" />
    <CustomerArchive v-if="archiving" :customer="customer" @saved="$emit('changed')" @close="archiving = false" />
  </section>
</template>
