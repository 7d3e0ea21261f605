import { asDay } from '../../format';
import { stars, type Review } from '../../models/review';
import { Icon } from '../../ui/Icon';
import { Row, Section } from '../../ui/list';
import { Unavailable } from '../../ui/Unavailable';

export function ReviewList({ reviews }: { reviews: Review[] }) {
  if (reviews.length === 0) {
    return (
      <Unavailable
        title="No Reviews Yet"
        symbol="text.bubble"
        description="Be the first to say how this plant settled in."
      />
    );
  }
  return (
    <Section header="What Customers Say">
      {reviews.map((review) => (
        <Row key={review.id}>
          <article className="stack loose">
            <div className="spread">
              <h3 className="headline">{review.title}</h3>
              <span className="stars" role="img" aria-label={`${review.rating} out of 5 stars`}>
                {stars.map((star) => (
                  <Icon key={star} name={star <= review.rating ? 'star.fill' : 'star'} />
                ))}
              </span>
            </div>
            <p className="subheadline">{review.text}</p>
            <div className="spread footnote secondary">
              <span>{review.author}</span>
              <time dateTime={review.date}>{asDay(review.date)}</time>
            </div>
          </article>
        </Row>
      ))}
    </Section>
  );
}
