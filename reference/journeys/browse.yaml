appId: com.example.fernhollow
name: Browse, filter and search
tags: [shop]
---
- launchApp
- assertState: ShopView/default
- act:
    action: ShopView/open-care-guide
    on: Watering Basics
- assertState: CareGuideView/default
- back
- act: ShopView/succulents
- back
- act: ShopView/flowering
- back
- act: ShopView/foliage
- assertState: CategoryView/default
- act: CategoryView/filter
- assertState: FilterView/default
- act: FilterView/highest-price
- act: FilterView/recommended
- act: FilterView/pet-friendly
- act: FilterView/reset-filters
- assertVisible:
    text: Pet Friendly
    checked: false
- act: FilterView/pet-friendly
- act: FilterView/in-stock
- act: FilterView/done
- assertState: CategoryView/empty
- act: CategoryView/clear-filters
- act: CategoryView/filter
- act: FilterView/lowest-price
- act: FilterView/done
- assertVisible:
    text: Coin Plant
    above: Monstera
- act:
    action: CategoryView/open-product-detail
    on: Coin Plant
- act:
    action: ProductDetailView/add-to-cart
    disabled: true
- tapOn: Search
- assertState: SearchView/default
- act: SearchView/monstera
- runFlow: parts/clear-search.yaml
- act: SearchView/lily
- runFlow: parts/clear-search.yaml
- act: SearchView/cactus
- tapOn: Plant name
- inputText: " fern"
- assertState: SearchView/empty
- eraseText
- act: SearchView/aloe
- act:
    action: SearchView/open-product-detail
    on: Aloe Vera
- act: ProductDetailView/customer-reviews
- assertState: ReviewsView/empty
