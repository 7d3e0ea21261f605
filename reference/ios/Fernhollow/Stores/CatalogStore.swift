import Observation

@MainActor
@Observable
final class CatalogStore {
    private(set) var state: LoadState<[Product]> = .loading
    private let api: ShopAPI

    init(api: ShopAPI) {
        self.api = api
    }

    var products: [Product] { state.value ?? [] }

    func products(in category: PlantCategory) -> [Product] {
        products.filter { $0.category == category }
    }

    func load() async {
        state = .loading
        do {
            state = .loaded(try await api.products())
        } catch {
            state = .failed
        }
    }
}
