appId: com.example.fernhollow
name: Edit the profile, cancel an order, and erase
tags: [account]
---
- launchApp
- runFlow: parts/add-monstera.yaml
- tapOn: Account
- assertState: AccountView/default
- act: AccountView/edit-profile
- assertState: EditProfileView/default
- act: EditProfileView/cancel
- act: AccountView/edit-profile
- tapOn: Name
- eraseText
- act:
    action: EditProfileView/save
    disabled: true
- inputText: Pat Example
- act: EditProfileView/save
- assertVisible: Pat Example
- act: AccountView/help
- assertState: HelpView/default
- back
- act: AccountView/about-fernhollow
- assertState: AboutView/default
- back
- act: AccountView/settings
- assertState: SettingsView/default
- act: SettingsView/order-updates
- act: SettingsView/watering-reminders
- act: SettingsView/erase-saved-plants
- assertState: SettingsView/alert-erase-cart-and-favorites
- act: SettingsView/cancel
- act: SettingsView/erase-saved-plants
- act: SettingsView/erase
- back
- act: AccountView/order-history
- assertState: OrdersView/default
- act:
    action: OrdersView/open-order-detail
    on: FH-1042
- assertState: OrderDetailView/default
- act: OrderDetailView/get-help
- back
- act: OrderDetailView/cancel-order
- assertState: OrderDetailView/alert-cancel-this-order
- act: OrderDetailView/keep-order
- scenario: server-down
- act: OrderDetailView/cancel-order
- act: OrderDetailView/yes-cancel
- assertState: OrderDetailView/alert-order-not-canceled
- act: OrderDetailView/ok
- scenario: default
- act: OrderDetailView/cancel-order
- act: OrderDetailView/yes-cancel
- assertNotVisible: Cancel Order
- tapOn: Cart
- assertState: CartView/empty
