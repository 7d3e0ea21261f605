import Foundation
import Observation

@MainActor
@Observable
final class CartStore {
    private static let storageKey = "cart"

    private(set) var items: [LineItem] = []
    private let defaults: UserDefaults

    init(defaults: UserDefaults) {
        self.defaults = defaults
        items = defaults.decoded([LineItem].self, forKey: CartStore.storageKey) ?? []
    }

    var itemCount: Int { items.reduce(0) { $0 + $1.quantity } }
    var subtotalCents: Int { items.reduce(0) { $0 + $1.totalCents } }

    func quantity(of product: Product) -> Int {
        items.first(where: { $0.productID == product.id })?.quantity ?? 0
    }

    func add(_ product: Product) {
        if let index = items.firstIndex(where: { $0.productID == product.id }) {
            items[index].quantity += 1
        } else {
            items.append(LineItem(
                productID: product.id,
                name: product.name,
                imageName: product.imageName,
                priceCents: product.priceCents,
                quantity: 1
            ))
        }
        save()
    }

    /// A quantity of zero removes the item.
    func setQuantity(_ quantity: Int, for item: LineItem) {
        guard let index = items.firstIndex(where: { $0.id == item.id }) else { return }
        if quantity > 0 {
            items[index].quantity = quantity
        } else {
            items.remove(at: index)
        }
        save()
    }

    func clear() {
        items.removeAll()
        save()
    }

    private func save() {
        defaults.setEncoded(items, forKey: CartStore.storageKey)
    }
}
