import SwiftUI

@main
struct ClubApp: App {
    @State private var signedIn = false

    var body: some Scene {
        WindowGroup {
            if signedIn {
                NavigationStack { HomeView() }
            } else {
                SignInView(signedIn: $signedIn)
            }
        }
    }
}

struct SignInView: View {
    @Binding var signedIn: Bool
    @State private var email = ""
    @State private var password = ""

    var body: some View {
        Form {
            Text("Members only")
            TextField("Email", text: $email)
            SecureField("Password", text: $password)
            Button("Sign In") { signedIn = Members.know(email, password) }
        }
    }
}

struct HomeView: View {
    var body: some View {
        List {
            Text("Open all year")
            NavigationLink("Rules") { RulesView() }
            NavigationLink("Guests") { GuestView() }
            NavigationLink("Scan") { ScannerView() }
        }
        .navigationTitle("The Club")
    }
}

struct RulesView: View {
    var body: some View {
        Text("Be kind and be on time").navigationTitle("House Rules")
    }
}

struct GuestView: View {
    @State private var code = ""
    @State private var invited = false

    var body: some View {
        Form {
            TextField("Guest code", text: $code)
            Button("Invite") { invited = true }.disabled(!Members.accept(code))
        }
        .navigationTitle("Bring a Guest")
        .navigationDestination(isPresented: $invited) { InvitedView() }
    }
}

struct InvitedView: View {
    var body: some View {
        Text("Your guest is on the list").navigationTitle("Invited")
    }
}

struct ScannerView: View {
    var body: some View {
        Text("Hold your card to the camera").navigationTitle("Scanner")
    }
}
