import { useNavigate } from 'react-router';

/** Goes to the page before, or to the one given when this is the first of the visit. */
export function useGoBack(): (fallback: string) => void {
  const navigate = useNavigate();
  return (fallback) => {
    // The router numbers its entries from 0.
    const hasHistory = Boolean((history.state as { idx?: number } | null)?.idx);
    void (hasHistory ? navigate(-1) : navigate(fallback, { replace: true }));
  };
}
