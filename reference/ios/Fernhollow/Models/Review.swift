import Foundation

struct Review: Identifiable, Hashable, Decodable {
    let id: Int
    let author: String
    let rating: Int
    let title: String
    let text: String
    let date: Date
}

struct ReviewDraft: Encodable {
    let productID: String
    var rating = 5
    var title = ""
    var text = ""

    var isValid: Bool { !title.trimmed.isEmpty && !text.trimmed.isEmpty }
}

struct ReviewReceipt: Decodable {
    let id: Int
    let date: Date
}
