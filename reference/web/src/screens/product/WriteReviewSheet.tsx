import { useState } from 'react';
import { api } from '../../api';
import type { Product } from '../../models/product';
import { stars, type Review } from '../../models/review';
import { profile } from '../../stores/account';
import { Alert } from '../../ui/alerts';
import { BarButton, IconButton } from '../../ui/buttons';
import { TextArea, TextField } from '../../ui/fields';
import { Section } from '../../ui/list';
import { Modal } from '../../ui/Modal';
import { Screen } from '../../ui/Screen';

interface Props {
  product: Product;
  onSubmitted: (review: Review) => void;
  onDismiss: () => void;
}

export function WriteReviewSheet({ product, onSubmitted, onDismiss }: Props) {
  const [draft, setDraft] = useState({ rating: 5, title: '', text: '' });
  const [phase, setPhase] = useState<'editing' | 'submitting' | 'failed'>('editing');
  const canSubmit = draft.title.trim() !== '' && draft.text.trim() !== '' && phase !== 'submitting';

  async function submit() {
    setPhase('submitting');
    try {
      const receipt = await api.submitReview({ productID: product.id, ...draft });
      onSubmitted({ ...receipt, ...draft, author: profile.get().name });
      onDismiss();
    } catch {
      setPhase('failed');
    }
  }

  return (
    <>
      <Modal kind="sheet" label="New Review" onDismiss={onDismiss}>
        <Screen
          title="New Review"
          inline
          leading={<BarButton title="Cancel" onClick={onDismiss} />}
          trailing={<BarButton title="Submit" bold disabled={!canSubmit} onClick={() => void submit()} />}
        >
          <Section header="Your Rating">
            <div className="row star-picker">
              {stars.map((rating) => (
                <IconButton
                  key={rating}
                  title={`${rating} out of 5 stars`}
                  symbol={rating <= draft.rating ? 'star.fill' : 'star'}
                  onClick={() => setDraft({ ...draft, rating })}
                />
              ))}
            </div>
          </Section>
          <Section footer="Your name appears next to your review.">
            <TextField label="Title" value={draft.title} onChange={(title) => setDraft({ ...draft, title })} />
            <TextArea
              label="How is your plant doing?"
              value={draft.text}
              onChange={(text) => setDraft({ ...draft, text })}
            />
          </Section>
        </Screen>
      </Modal>
      {phase === 'failed' && (
        <Alert
          title="Review Not Sent"
          message="Your text is still here. Please try again in a moment."
          cancelTitle="OK"
          onDismiss={() => setPhase('editing')}
        />
      )}
    </>
  );
}
