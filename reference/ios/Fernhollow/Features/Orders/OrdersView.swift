import SwiftUI

struct OrdersView: View {
    @Environment(OrderStore.self) private var store

    var body: some View {
        ZStack {
            switch store.state {
            case .loading:
                ProgressView("Loading orders…")
            case .failed:
                LoadFailedView(title: "Couldn’t Load Orders") {
                    await store.loadIfNeeded()
                }
            case .loaded(let orders):
                if orders.isEmpty {
                    ContentUnavailableView(
                        "No Orders Yet",
                        systemImage: "shippingbox",
                        description: Text("Your first order will show up here.")
                    )
                } else {
                    List {
                        Section("Most Recent First") {
                            ForEach(orders) { order in
                                NavigationLink(value: Route.order(order)) {
                                    OrderRow(order: order)
                                }
                            }
                        }
                    }
                }
            }
        }
        .navigationTitle("Orders")
        .task { await store.loadIfNeeded() }
    }
}

private struct OrderRow: View {
    let order: Order

    var body: some View {
        HStack {
            VStack(alignment: .leading, spacing: 2) {
                Text(order.id)
                    .font(.headline)
                Text(order.placedAt.asDay)
                    .font(.footnote)
                    .foregroundStyle(.secondary)
            }
            Spacer()
            VStack(alignment: .trailing, spacing: 2) {
                Text(order.totalCents.asPrice)
                Text(order.status.title)
                    .font(.footnote)
                    .foregroundStyle(Color.accentColor)
            }
        }
    }
}
