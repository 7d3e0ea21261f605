appId: com.example.fernhollow
---
- act:
    action: ShopView/open-product-detail
    on: Monstera
- act: ProductDetailView/add-to-cart
