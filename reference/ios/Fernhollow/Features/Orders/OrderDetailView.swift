import SwiftUI

struct OrderDetailView: View {
    let order: Order

    @Environment(OrderStore.self) private var store
    @State private var isConfirmingCancel = false
    @State private var didFail = false

    private var status: OrderStatus { store.latest(order).status }

    var body: some View {
        List {
            Section {
                LabeledContent("Order Number", value: order.id)
                LabeledContent("Placed", value: order.placedAt.asDay)
                LabeledContent("Status", value: status.title)
            }
            Section("Your Plants") {
                ForEach(order.items) { item in
                    LineItemRow(item: item)
                }
            }
            AddressSection(address: order.address)
            TotalsSection(subtotalCents: order.subtotalCents, deliveryCents: order.deliveryCents)
            Section {
                NavigationLink("Get Help", value: Route.help)
                if status == .preparing {
                    Button("Cancel Order", role: .destructive) { isConfirmingCancel = true }
                }
            }
        }
        .navigationTitle("Order Details")
        .navigationBarTitleDisplayMode(.inline)
        .alert("Cancel This Order?", isPresented: $isConfirmingCancel) {
            Button("Keep Order", role: .cancel) {}
            Button("Yes, Cancel", role: .destructive) { cancelOrder() }
        } message: {
            Text("Your plants will go back to the greenhouse.")
        }
        .alert("Order Not Canceled", isPresented: $didFail) {
            Button("OK", role: .cancel) {}
        } message: {
            Text("Check your connection and try again.")
        }
    }

    private func cancelOrder() {
        Task {
            do {
                try await store.cancel(order)
            } catch {
                didFail = true
            }
        }
    }
}
