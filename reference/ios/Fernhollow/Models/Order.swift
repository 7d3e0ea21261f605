import Foundation

struct LineItem: Identifiable, Hashable, Codable {
    let productID: String
    let name: String
    let imageName: String
    let priceCents: Int
    var quantity: Int

    var id: String { productID }
    var totalCents: Int { priceCents * quantity }
}

struct Order: Identifiable, Hashable, Decodable {
    let id: String
    let placedAt: Date
    var status: OrderStatus
    let items: [LineItem]
    let deliveryCents: Int
    let address: Address

    var itemCount: Int { items.reduce(0) { $0 + $1.quantity } }
    var subtotalCents: Int { items.reduce(0) { $0 + $1.totalCents } }
    var totalCents: Int { subtotalCents + deliveryCents }
}

enum OrderStatus: String, Decodable {
    case preparing, shipped, delivered, canceled

    var title: String {
        switch self {
        case .preparing: return String(localized: "Preparing")
        case .shipped: return String(localized: "Shipped")
        case .delivered: return String(localized: "Delivered")
        case .canceled: return String(localized: "Canceled")
        }
    }
}

struct OrderRequest: Encodable {
    let items: [LineItem]
    let address: Address
    let delivery: DeliveryMethod
}

/// The server's answer when an order is placed or changed.
struct OrderReceipt: Decodable {
    let id: String
    let placedAt: Date
    let status: OrderStatus
}
