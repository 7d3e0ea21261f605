export interface Review {
  id: number;
  author: string;
  rating: number;
  title: string;
  text: string;
  date: string;
}

export interface ReviewDraft extends Pick<Review, 'rating' | 'title' | 'text'> {
  productID: string;
}

export const stars = [1, 2, 3, 4, 5];
