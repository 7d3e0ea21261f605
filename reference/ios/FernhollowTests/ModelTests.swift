import XCTest
@testable import Fernhollow

final class ModelTests: XCTestCase {
    func testAddressNeedsFiveDigitsAsZipCode() {
        var address = Address.sample
        XCTAssertTrue(address.isValid)

        address.zipCode = "1234A"
        XCTAssertFalse(address.isValid)
    }

    func testProfileNeedsANameAndAnEmail() {
        XCTAssertTrue(Profile.sample.isValid)
        XCTAssertFalse(Profile(name: " ", email: "sam@example.com").isValid)
        XCTAssertFalse(Profile(name: "Sam", email: "sam@example").isValid)
    }

    func testPetFriendlyFilterHidesToxicPlants() {
        var filter = ProductFilter()
        XCTAssertEqual(filter.apply(to: [Product.sample]), [Product.sample])

        filter.petFriendlyOnly = true
        XCTAssertTrue(filter.apply(to: [Product.sample]).isEmpty)
    }

    func testSearchMatchesBotanicalNamesInAnyCase() {
        XCTAssertTrue(Product.sample.matches("DELICIOSA"))
        XCTAssertFalse(Product.sample.matches("cactus"))
    }

    func testBundledGuidesCoverTheSampleProduct() {
        XCTAssertEqual(CareGuide.guide(for: .sample)?.title, "Watering Basics")
    }

    func testEnvironmentOverridesTheBaseURL() {
        XCTAssertEqual(ShopAPI.baseURL(in: [:]).absoluteString, "https://api.fernhollow.example")
        XCTAssertEqual(ShopAPI.baseURL(in: ["API_BASE_URL": "http://localhost:8080"]).port, 8080)
    }
}
