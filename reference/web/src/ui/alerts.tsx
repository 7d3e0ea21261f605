import { Modal } from './Modal';

interface Destructive {
  title: string;
  run: () => void;
}

interface Props {
  title: string;
  cancelTitle: string;
  onDismiss: () => void;
}

export function Alert({
  title,
  message,
  cancelTitle,
  destructive,
  onDismiss,
}: Props & { message: string; destructive?: Destructive }) {
  return (
    <Modal kind="alert" label={title} onDismiss={onDismiss}>
      <h2 className="headline">{title}</h2>
      <p className="footnote">{message}</p>
      <div className="alert-buttons">
        <button className="accent headline" onClick={onDismiss}>
          {cancelTitle}
        </button>
        {destructive && <DestructiveButton {...destructive} onDismiss={onDismiss} />}
      </div>
    </Modal>
  );
}

export function ConfirmationDialog({
  title,
  cancelTitle,
  destructive,
  onDismiss,
}: Props & { destructive: Destructive }) {
  return (
    <Modal kind="action-sheet" label={title} onDismiss={onDismiss}>
      <div>
        <h2 className="footnote secondary">{title}</h2>
        <DestructiveButton {...destructive} onDismiss={onDismiss} />
      </div>
      <button className="accent" onClick={onDismiss}>
        {cancelTitle}
      </button>
    </Modal>
  );
}

function DestructiveButton({ title, run, onDismiss }: Destructive & { onDismiss: () => void }) {
  function confirm() {
    onDismiss();
    run();
  }
  return (
    <button className="destructive" onClick={confirm}>
      {title}
    </button>
  );
}
