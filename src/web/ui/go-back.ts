import { useNavigate } from 'react-router';

/** Goes to the previous page, or to the fallback when this is the first page that the user opened. */
export function useGoBack(): (fallback: string) => void {
  const navigate = useNavigate();
  return (fallback) => {
    // The router numbers its entries from 0.
    const hasHistory = Boolean((history.state as { idx?: number } | null)?.idx);
    void (hasHistory ? navigate(-1) : navigate(fallback, { replace: true }));
  };
}
