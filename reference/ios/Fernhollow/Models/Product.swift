import Foundation

struct Product: Identifiable, Hashable, Codable {
    let id: String
    let name: String
    let botanicalName: String
    let summary: String
    let category: PlantCategory
    let priceCents: Int
    /// The name of a picture in the asset catalog.
    let imageName: String
    let light: String
    let water: String
    let isPetFriendly: Bool
    let isInStock: Bool
    let isFeatured: Bool
    let careGuideID: String

    func matches(_ query: String) -> Bool {
        name.localizedCaseInsensitiveContains(query) || botanicalName.localizedCaseInsensitiveContains(query)
    }
}

enum PlantCategory: String, CaseIterable, Identifiable, Codable {
    case foliage, succulents, flowering

    var id: String { rawValue }

    var title: String {
        switch self {
        case .foliage: return String(localized: "Foliage")
        case .succulents: return String(localized: "Succulents")
        case .flowering: return String(localized: "Flowering")
        }
    }

    var imageName: String {
        switch self {
        case .foliage: return "pilea"
        case .succulents: return "aloe"
        case .flowering: return "orchid"
        }
    }
}
