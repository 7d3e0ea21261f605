import Foundation

extension String {
    var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }
}

extension Int {
    /// This many cents as a price in dollars.
    var asPrice: String { (Decimal(self) / 100).formatted(.currency(code: "USD")) }
}

extension Date {
    var asDay: String { formatted(date: .abbreviated, time: .omitted) }
}

extension UserDefaults {
    func decoded<Value: Decodable>(_ type: Value.Type, forKey key: String) -> Value? {
        guard let stored = data(forKey: key) else { return nil }
        return try? JSONDecoder().decode(type, from: stored)
    }

    func setEncoded<Value: Encodable>(_ value: Value, forKey key: String) {
        guard let encoded = try? JSONEncoder().encode(value) else { return }
        set(encoded, forKey: key)
    }
}
