import Observation

enum AppTab: Hashable {
    case shop, search, favorites, cart, account
}

@MainActor
@Observable
final class Router {
    var selectedTab: AppTab = .shop
    var shopPath: [Route] = []
    var searchPath: [Route] = []
    var favoritesPath: [Route] = []
    var cartPath: [Route] = []
    var accountPath: [Route] = []

    func push(_ route: Route) {
        switch selectedTab {
        case .shop: shopPath.append(route)
        case .search: searchPath.append(route)
        case .favorites: favoritesPath.append(route)
        case .cart: cartPath.append(route)
        case .account: accountPath.append(route)
        }
    }

    func showShop() {
        shopPath = []
        selectedTab = .shop
    }

    func finishCheckout() {
        cartPath = []
        showShop()
    }
}
