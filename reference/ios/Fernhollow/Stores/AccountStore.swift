import Foundation
import Observation

@MainActor
@Observable
final class AccountStore {
    private(set) var profile: Profile = Profile.sample
    private(set) var address: Address = Address.sample
    private let defaults: UserDefaults

    init(defaults: UserDefaults) {
        self.defaults = defaults
        profile = defaults.decoded(Profile.self, forKey: "profile") ?? Profile.sample
        address = defaults.decoded(Address.self, forKey: "address") ?? Address.sample
    }

    func update(_ newProfile: Profile) {
        profile = newProfile
        defaults.setEncoded(newProfile, forKey: "profile")
    }

    func remember(_ newAddress: Address) {
        address = newAddress
        defaults.setEncoded(newAddress, forKey: "address")
    }
}
