import XCTest
@testable import Fernhollow

final class RouterTests: XCTestCase {
    @MainActor
    func testPushGoesToTheSelectedTab() {
        let router = Router()
        router.selectedTab = .cart
        router.push(.address)

        XCTAssertEqual(router.cartPath, [Route.address])
        XCTAssertTrue(router.shopPath.isEmpty)
    }

    @MainActor
    func testFinishingCheckoutReturnsToTheShop() {
        let router = Router()
        router.selectedTab = .cart
        router.push(.address)
        router.finishCheckout()

        XCTAssertEqual(router.selectedTab, AppTab.shop)
        XCTAssertTrue(router.cartPath.isEmpty)
    }
}
