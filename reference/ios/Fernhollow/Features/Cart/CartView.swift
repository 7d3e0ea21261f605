import SwiftUI

struct CartView: View {
    @Environment(Router.self) private var router
    @Environment(CartStore.self) private var cart
    @State private var isConfirmingClear = false

    var body: some View {
        Group {
            if cart.items.isEmpty {
                ContentUnavailableView {
                    Label("Your Cart Is Empty", systemImage: "cart")
                } description: {
                    Text("Plants you add will wait for you here.")
                } actions: {
                    Button("Browse Plants") { router.showShop() }
                        .buttonStyle(.borderedProminent)
                }
            } else {
                contents
            }
        }
        .navigationTitle("Cart")
        .confirmationDialog("Remove everything from your cart?", isPresented: $isConfirmingClear, titleVisibility: .visible) {
            Button("Remove All", role: .destructive) { cart.clear() }
            Button("Cancel", role: .cancel) {}
        }
    }

    private var contents: some View {
        List {
            Section {
                ForEach(cart.items) { item in
                    CartRow(item: item)
                }
            } header: {
                Text("\(cart.itemCount) items")
            }

            Section {
                LabeledContent("Subtotal", value: cart.subtotalCents.asPrice)
            } footer: {
                Text("Delivery is added at checkout.")
            }

            Section {
                Button("Clear Cart", role: .destructive) { isConfirmingClear = true }
            }
        }
        .safeAreaInset(edge: .bottom) {
            PrimaryButton("Checkout") { router.push(.address) }
        }
    }
}

private struct CartRow: View {
    let item: LineItem
    @Environment(CartStore.self) private var cart

    var body: some View {
        HStack(spacing: 12) {
            PlantImage(name: item.imageName)
                .frame(width: 60, height: 60)
            VStack(alignment: .leading, spacing: 2) {
                Text(item.name)
                    .font(.headline)
                Text(item.totalCents.asPrice)
                    .font(.subheadline)
                    .foregroundStyle(.secondary)
            }
            Spacer()
            Button {
                cart.setQuantity(item.quantity - 1, for: item)
            } label: {
                Image(systemName: "minus.circle")
                    .font(.title2)
            }
            .accessibilityLabel("Decrease Quantity")
            Text(item.quantity.formatted())
                .monospacedDigit()
            Button {
                cart.setQuantity(item.quantity + 1, for: item)
            } label: {
                Image(systemName: "plus.circle")
                    .font(.title2)
            }
            .accessibilityLabel("Increase Quantity")
        }
        // Without this, a tap anywhere in the row would trigger both buttons.
        .buttonStyle(.borderless)
    }
}
