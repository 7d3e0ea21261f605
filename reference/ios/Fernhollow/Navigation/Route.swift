import SwiftUI

/// Every page that can be pushed on a tab's stack.
enum Route: Hashable {
    case category(PlantCategory)
    case product(Product)
    case reviews(Product)
    case careGuide(CareGuide)
    case address
    case delivery(Address)
    case orderReview(Address, DeliveryMethod)
    case orders
    case order(Order)
    case settings
    case help
    case about
}

extension View {
    @MainActor
    func withAppRoutes() -> some View {
        navigationDestination(for: Route.self) { route in
            switch route {
            case .category(let category):
                CategoryView(category: category)
            case .product(let product):
                ProductDetailView(product: product)
            case .reviews(let product):
                ReviewsView(product: product)
            case .careGuide(let guide):
                CareGuideView(guide: guide)
            case .address:
                AddressView()
            case .delivery(let address):
                DeliveryView(address: address)
            case .orderReview(let address, let method):
                OrderReviewView(address: address, method: method)
            case .orders:
                OrdersView()
            case .order(let order):
                OrderDetailView(order: order)
            case .settings:
                SettingsView()
            case .help:
                HelpView()
            case .about:
                AboutView()
            }
        }
    }
}
