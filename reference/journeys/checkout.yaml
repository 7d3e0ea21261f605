appId: com.example.fernhollow
name: Buy two plants
tags: [checkout]
---
- launchApp
- runFlow: parts/add-monstera.yaml
- tapOn: Cart
- assertState: CartView/default
- act: CartView/increase-quantity
- assertVisible: 2 items
- assertVisible: $84.00
- act: CartView/checkout
- assertState: AddressView/default
- tapOn: Full Name
- eraseText
- inputText: Pat Example
- tapOn: Street
- eraseText
- inputText: 1 Example Street
- tapOn: City
- eraseText
- inputText: Springfield
- tapOn: ZIP Code
- eraseText
- inputText: 941
- act:
    action: AddressView/choose-delivery
    disabled: true
- inputText: "03"
- act: AddressView/choose-delivery
- assertState: DeliveryView/default
- act: DeliveryView/standard
- act: DeliveryView/express
- act: DeliveryView/review-order
- assertState: OrderReviewView/default
- assertVisible: $98.00
- scenario: server-down
- act: OrderReviewView/place-order
- assertState: OrderReviewView/alert-order-not-placed
- act: OrderReviewView/ok
- scenario: default
- act: OrderReviewView/place-order
- assertState: OrderConfirmationView/default
- assertVisible: FH-1058
- assertVisible: $98.00
- assertRequest:
    method: POST
    path: /v1/orders
    body: .*express.*
    times: 2
- act: OrderConfirmationView/continue-shopping
- tapOn: Cart
- assertState: CartView/empty
