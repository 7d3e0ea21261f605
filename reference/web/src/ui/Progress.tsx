export function Progress({ label }: { label?: string }) {
  return (
    <div className="placeholder secondary" role="status">
      <span className="spinner" />
      {label}
    </div>
  );
}
