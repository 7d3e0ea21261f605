import Foundation
import Observation

@MainActor
@Observable
final class FavoritesStore {
    private static let storageKey = "favorites"

    /// Whole products are kept so that the list works offline.
    private(set) var products: [Product] = []
    private let defaults: UserDefaults

    init(defaults: UserDefaults) {
        self.defaults = defaults
        products = defaults.decoded([Product].self, forKey: FavoritesStore.storageKey) ?? []
    }

    func contains(_ product: Product) -> Bool {
        products.contains { $0.id == product.id }
    }

    func toggle(_ product: Product) {
        if contains(product) {
            products.removeAll { $0.id == product.id }
        } else {
            products.append(product)
        }
        save()
    }

    func clear() {
        products.removeAll()
        save()
    }

    private func save() {
        defaults.setEncoded(products, forKey: FavoritesStore.storageKey)
    }
}
