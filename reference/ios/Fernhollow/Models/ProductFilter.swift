import Foundation

struct ProductFilter: Equatable {
    var sort: ProductSort = .recommended
    var petFriendlyOnly = false
    var inStockOnly = false

    func apply(to products: [Product]) -> [Product] {
        let matching = products.filter { product in
            (product.isPetFriendly || !petFriendlyOnly) && (product.isInStock || !inStockOnly)
        }
        switch sort {
        case .recommended: return matching
        case .lowestPrice: return matching.sorted { $0.priceCents < $1.priceCents }
        case .highestPrice: return matching.sorted { $0.priceCents > $1.priceCents }
        }
    }
}

enum ProductSort: CaseIterable {
    case recommended, lowestPrice, highestPrice

    var title: String {
        switch self {
        case .recommended: return String(localized: "Recommended")
        case .lowestPrice: return String(localized: "Lowest Price")
        case .highestPrice: return String(localized: "Highest Price")
        }
    }
}
