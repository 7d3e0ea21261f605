import XCTest
@testable import Fernhollow

final class CartStoreTests: XCTestCase {
    private let suiteName = "CartStoreTests"

    private func makeDefaults() throws -> UserDefaults {
        let defaults = try XCTUnwrap(UserDefaults(suiteName: suiteName))
        defaults.removePersistentDomain(forName: suiteName)
        return defaults
    }

    @MainActor
    func testAddingTwiceRaisesTheQuantity() throws {
        let cart = CartStore(defaults: try makeDefaults())
        cart.add(.sample)
        cart.add(.sample)

        XCTAssertEqual(cart.items.count, 1)
        XCTAssertEqual(cart.itemCount, 2)
        XCTAssertEqual(cart.subtotalCents, 8400)
    }

    @MainActor
    func testZeroQuantityRemovesTheItem() throws {
        let cart = CartStore(defaults: try makeDefaults())
        cart.add(.sample)
        cart.setQuantity(0, for: try XCTUnwrap(cart.items.first))

        XCTAssertTrue(cart.items.isEmpty)
    }

    @MainActor
    func testCartSurvivesARestart() throws {
        let defaults = try makeDefaults()
        CartStore(defaults: defaults).add(.sample)

        XCTAssertEqual(CartStore(defaults: defaults).quantity(of: .sample), 1)
    }
}
