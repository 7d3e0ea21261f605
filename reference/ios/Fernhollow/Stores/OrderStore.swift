import Observation

@MainActor
@Observable
final class OrderStore {
    private var history: LoadState<[Order]> = .loading
    /// Orders placed or changed on this device. The server's list can lag behind them.
    private var changed: [String: Order] = [:]
    private let api: ShopAPI

    init(api: ShopAPI) {
        self.api = api
    }

    /// All orders, newest first.
    var state: LoadState<[Order]> {
        guard let fetched = history.value else { return history }
        let merged = fetched.filter { changed[$0.id] == nil } + Array(changed.values)
        return .loaded(merged.sorted { $0.placedAt > $1.placedAt })
    }

    func latest(_ order: Order) -> Order {
        changed[order.id] ?? order
    }

    func loadIfNeeded() async {
        guard history.value == nil else { return }
        history = .loading
        do {
            history = .loaded(try await api.orders())
        } catch {
            history = .failed
        }
    }

    func place(_ request: OrderRequest) async throws -> Order {
        let receipt = try await api.place(request)
        let order = Order(
            id: receipt.id,
            placedAt: receipt.placedAt,
            status: receipt.status,
            items: request.items,
            deliveryCents: request.delivery.priceCents,
            address: request.address
        )
        changed[order.id] = order
        return order
    }

    func cancel(_ order: Order) async throws {
        let receipt = try await api.cancel(order)
        var canceled = order
        canceled.status = receipt.status
        changed[order.id] = canceled
    }
}
