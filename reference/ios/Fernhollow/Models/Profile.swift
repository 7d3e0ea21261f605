import Foundation

struct Profile: Equatable, Codable {
    var name: String
    var email: String

    var isValid: Bool {
        let parts = email.trimmed.split(separator: "@", omittingEmptySubsequences: false)
        return !name.trimmed.isEmpty && parts.count == 2 && !parts[0].isEmpty && parts[1].contains(".")
    }
}

struct Address: Hashable, Codable {
    var name = ""
    var street = ""
    var city = ""
    var zipCode = ""

    var isValid: Bool {
        let isComplete = [name, street, city].allSatisfy { !$0.trimmed.isEmpty }
        return isComplete && zipCode.count == 5 && zipCode.allSatisfy { $0.isASCII && $0.isNumber }
    }
}
