import SwiftUI

struct OrderReviewView: View {
    let address: Address
    let method: DeliveryMethod

    @Environment(Router.self) private var router
    @Environment(CartStore.self) private var cart
    @Environment(OrderStore.self) private var orders
    @State private var isPlacing = false
    @State private var didFail = false
    @State private var placedOrder: Order?

    var body: some View {
        List {
            Section("Your Plants") {
                ForEach(cart.items) { item in
                    LineItemRow(item: item)
                }
            }
            AddressSection(address: address)
            Section("Payment") {
                Label("Pay on delivery", systemImage: "creditcard")
            }
            TotalsSection(subtotalCents: cart.subtotalCents, deliveryCents: method.priceCents)
        }
        .safeAreaInset(edge: .bottom) {
            PrimaryButton("Place Order") { placeOrder() }
                .disabled(isPlacing || cart.items.isEmpty)
        }
        .navigationTitle("Order Summary")
        .navigationBarTitleDisplayMode(.inline)
        .alert("Order Not Placed", isPresented: $didFail) {
            Button("OK", role: .cancel) {}
        } message: {
            Text("Something went wrong on our side. Your cart is unchanged.")
        }
        .fullScreenCover(item: $placedOrder, onDismiss: { router.finishCheckout() }) { order in
            OrderConfirmationView(order: order)
        }
    }

    private func placeOrder() {
        isPlacing = true
        Task {
            do {
                placedOrder = try await orders.place(OrderRequest(items: cart.items, address: address, delivery: method))
                cart.clear()
            } catch {
                didFail = true
            }
            isPlacing = false
        }
    }
}
