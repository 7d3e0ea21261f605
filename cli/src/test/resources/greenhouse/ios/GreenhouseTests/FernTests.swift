import XCTest

final class FernTests: XCTestCase {
    func testGrows() {
        XCTAssertEqual(1 + 1, 2)
        XCTAssertTrue(true)
    }
}
