import Foundation

// The shop has no sign-in, so every install starts as this made-up customer.

extension Profile {
    static let sample = Profile(name: "Sam Sample", email: "sam@example.com")
}

extension Address {
    static let sample = Address(name: "Sam Sample", street: "12 Example Lane", city: "Springfield", zipCode: "12345")
}

extension Product {
    /// For previews and tests.
    static let sample = Product(
        id: "monstera",
        name: "Monstera",
        botanicalName: "Monstera deliciosa",
        summary: "Big, glossy leaves that split as they mature. It grows fast and forgives a missed watering.",
        category: .foliage,
        priceCents: 4200,
        imageName: "monstera",
        light: "Bright, indirect",
        water: "Weekly",
        isPetFriendly: false,
        isInStock: true,
        isFeatured: true,
        careGuideID: "watering"
    )
}
