import SwiftUI

/// Owns the stores that live as long as the app does.
@MainActor
final class AppModel {
    let api: ShopAPI
    let router: Router
    let catalog: CatalogStore
    let cart: CartStore
    let favorites: FavoritesStore
    let orders: OrderStore
    let account: AccountStore

    init(api: ShopAPI = ShopAPI(), defaults: UserDefaults = .standard) {
        self.api = api
        router = Router()
        catalog = CatalogStore(api: api)
        cart = CartStore(defaults: defaults)
        favorites = FavoritesStore(defaults: defaults)
        orders = OrderStore(api: api)
        account = AccountStore(defaults: defaults)
    }
}

extension View {
    @MainActor
    func appEnvironment(_ model: AppModel) -> some View {
        environment(\.shopAPI, model.api)
            .environment(model.router)
            .environment(model.catalog)
            .environment(model.cart)
            .environment(model.favorites)
            .environment(model.orders)
            .environment(model.account)
    }
}

private struct ShopAPIKey: EnvironmentKey {
    static let defaultValue = ShopAPI()
}

extension EnvironmentValues {
    var shopAPI: ShopAPI {
        get { self[ShopAPIKey.self] }
        set { self[ShopAPIKey.self] = newValue }
    }
}
