import Foundation

enum DeliveryMethod: String, CaseIterable, Identifiable, Encodable {
    case standard, express

    var id: String { rawValue }

    var title: String {
        switch self {
        case .standard: return String(localized: "Standard")
        case .express: return String(localized: "Express")
        }
    }

    var detail: String {
        switch self {
        case .standard: return String(localized: "3 to 5 business days")
        case .express: return String(localized: "Next business day")
        }
    }

    var priceCents: Int {
        switch self {
        case .standard: return 500
        case .express: return 1400
        }
    }
}
