import { createContext, useContext, useEffect, useState, type PropsWithChildren } from 'react';

const NoticeContext = createContext<(text: string) => void>(() => undefined);

export const useNotice = () => useContext(NoticeContext);

export function NoticeProvider({ children }: PropsWithChildren) {
  const [notice, setNotice] = useState<{ text: string }>();

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => setNotice(undefined), 5000);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <NoticeContext value={(text) => setNotice({ text })}>
      {children}
      <div className="notices" role="status">{notice && <span>{notice.text}</span>}</div>
    </NoticeContext>
  );
}
