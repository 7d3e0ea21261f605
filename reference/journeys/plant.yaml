appId: com.example.fernhollow
name: Keep a favorite, and review it
tags: [shop]
---
- launchApp
- tapOn: Favorites
- assertState: FavoritesView/empty
- tapOn: Shop
- tapOn: Monstera
- assertState: ProductDetailView/default
- act: ProductDetailView/add-to-favorites
- act: ProductDetailView/enlarge-picture
- assertState: PlantPictureView/default
- act: PlantPictureView/close
- act: ProductDetailView/how-to-care-for-it
- tapOn: Favorites
- assertState: FavoritesView/default
- act: FavoritesView/open-product-detail
- act: ProductDetailView/remove-from-favorites
- act: ProductDetailView/customer-reviews
- assertState: ReviewsView/default
- act: ReviewsView/write-a-review
- assertState: WriteReviewView/default
- act: WriteReviewView/cancel
- act: ReviewsView/write-a-review
- act:
    action: WriteReviewView/submit
    disabled: true
- act:
    action: WriteReviewView/out-of-5-stars
    on: 4 out of 5 stars
- tapOn: Title
- inputText: Thriving
- tapOn: How is your plant doing?
- inputText: Two new leaves in a month.
- scenario: server-down
- act: WriteReviewView/submit
- assertState: WriteReviewView/alert-review-not-sent
- act: WriteReviewView/ok
- scenario: default
- act: WriteReviewView/submit
- assertVisible: Thriving
