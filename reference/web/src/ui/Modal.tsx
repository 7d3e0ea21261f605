import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { PageContext, usePage } from '../navigation/page';

interface Props {
  kind: 'sheet' | 'cover' | 'alert' | 'action-sheet';
  label: string;
  onDismiss: () => void;
  children: ReactNode;
}

export function Modal(props: Props) {
  // An open dialog in a hidden page would leave the visible page inert.
  return usePage().isActive && <Dialog {...props} />;
}

/** A modal starts a navigation context of its own, with no back button. */
const detached = { path: '', isActive: false };

function Dialog({ kind, label, onDismiss, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Otherwise the first button takes the focus, and looks chosen.
    dialog?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={kind}
      tabIndex={-1}
      role={kind === 'alert' || kind === 'action-sheet' ? 'alertdialog' : undefined}
      aria-label={label}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onDismiss();
      }}
      onClick={(event) => {
        if (event.target === event.currentTarget && kind !== 'alert') onDismiss();
      }}
    >
      <div className="panel">
        <PageContext value={detached}>{children}</PageContext>
      </div>
    </dialog>
  );
}
