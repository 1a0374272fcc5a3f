<template>
  <div class="panel placeholder">
    <h1>Page not found</h1>
    <p>There is nothing at this address.</p>
    <RouterLink to="/customers/dashboard">Go to the dashboard</RouterLink>
  </div>
</template>
