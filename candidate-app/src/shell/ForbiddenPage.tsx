export function ForbiddenPage() {
  return (
    <section className="card blank">
      <h1>Access denied</h1>
      <p>You do not have permission to view this page.</p>
    </section>
  );
}
