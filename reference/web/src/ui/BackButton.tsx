import { usePage } from '../navigation/page';
import { goBackTo } from '../navigation/router';
import { Icon } from './Icon';

const charactersInBar = 36;

export function BackButton({ pageTitle }: { pageTitle: string }) {
  const { parent } = usePage();
  if (!parent) return null;
  // iOS names the previous page where there is room beside the centred title, and says "Back" otherwise.
  const title =
    parent.title && 2 * parent.title.length + pageTitle.length <= charactersInBar ? parent.title : undefined;
  return (
    <button className="bar-button back" aria-label={title && `Back to ${title}`} onClick={() => goBackTo(parent.path)}>
      <Icon name="chevron.left" />
      {title ?? 'Back'}
    </button>
  );
}
