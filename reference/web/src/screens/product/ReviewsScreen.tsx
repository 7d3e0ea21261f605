import { useEffect, useState } from 'react';
import { api } from '../../api';
import { itemsOf, settle, type LoadState } from '../../models/loadState';
import type { Product } from '../../models/product';
import type { Review } from '../../models/review';
import { useModal } from '../../navigation/page';
import { IconButton } from '../../ui/buttons';
import { Progress } from '../../ui/Progress';
import { Screen } from '../../ui/Screen';
import { LoadFailed } from '../../ui/Unavailable';
import { ReviewList } from './ReviewList';
import { WriteReviewSheet } from './WriteReviewSheet';

export function ReviewsScreen({ product }: { product: Product }) {
  const [state, setState] = useState<LoadState<Review[]>>({ status: 'loading' });
  const sheet = useModal('write');

  useEffect(() => {
    void settle(api.reviews(product.id)).then(setState);
  }, [product.id]);

  async function reload() {
    setState({ status: 'loading' });
    setState(await settle(api.reviews(product.id)));
  }

  return (
    <>
      <Screen
        title="Reviews"
        inline
        trailing={
          <IconButton
            title="Write a Review"
            symbol="square.and.pencil"
            disabled={state.status !== 'loaded'}
            onClick={sheet.open}
          />
        }
      >
        {state.status === 'loading' && <Progress label="Loading reviews…" />}
        {state.status === 'failed' && <LoadFailed title="Couldn’t Load Reviews" retry={reload} />}
        {state.status === 'loaded' && <ReviewList reviews={state.value} />}
      </Screen>
      {sheet.isOpen && (
        <WriteReviewSheet
          product={product}
          onSubmitted={(review) => setState({ status: 'loaded', value: [review, ...itemsOf(state)] })}
          onDismiss={sheet.close}
        />
      )}
    </>
  );
}
