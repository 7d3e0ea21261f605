import Foundation

struct CareGuide: Identifiable, Hashable, Decodable {
    struct Step: Hashable, Decodable {
        let title: String
        let detail: String
    }

    let id: String
    let title: String
    let summary: String
    let symbol: String
    let steps: [Step]

    /// The guides ship with the app so that they can be read offline.
    static let all: [CareGuide] = {
        guard let url = Bundle.main.url(forResource: "CareGuides", withExtension: "json"),
              let data = try? Data(contentsOf: url),
              let guides = try? JSONDecoder().decode([CareGuide].self, from: data)
        else {
            assertionFailure("CareGuides.json is missing or malformed")
            return []
        }
        return guides
    }()

    static func guide(for product: Product) -> CareGuide? {
        all.first { $0.id == product.careGuideID }
    }
}
