appId: com.example.fernhollow
name: Change the cart, and keep it over a restart
tags: [cart]
---
- launchApp
- tapOn: Cart
- assertState: CartView/empty
- act: CartView/browse-plants
- runFlow: parts/add-monstera.yaml
- act: ProductDetailView/add-to-cart
- launchApp
- tapOn: Cart
- assertVisible: 2 items
- act: CartView/decrease-quantity
- assertVisible: 1 item
- act: CartView/clear-cart
- assertState: CartView/alert-remove-everything-from-your-cart
- act: CartView/cancel
- assertVisible: Monstera
- act: CartView/clear-cart
- act: CartView/remove-all
- assertState: CartView/empty
